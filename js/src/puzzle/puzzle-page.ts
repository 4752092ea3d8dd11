import type { AnyModel } from "@anywidget/types";
import { celebrate } from "../cards/celebrate";
import { type Spot, spotAt } from "../cards/geometry";
import { StockViewer } from "../cards/stock-viewer";
import { button, type Icon } from "../chrome/buttons";
import { Help, type KeyList } from "../chrome/help";
import { OptionsSheet } from "../chrome/options-sheet";
import type { Shell } from "../chrome/shell";
import { element, setNumbers } from "../dom";
import { Controls } from "../play/controls";
import { COMMAND_KEYS, PLAY_KEYS } from "../play/keyboard";
import { CARD_HEIGHT, type GameInfo, type Gesture } from "../types";
import { type Offer, Panel, summary } from "./panel";
import { isSolved, standing, Trail } from "./trail";
import type { PuzzleView } from "./types";

const FIRST_STEP_MS = 1500;
const STEP_MS = 850;
const HURRIED_STEP_MS = 380;
const UNHURRIED_STEPS = 8;
/** Felt below the longest column, in units. */
const ROOM = 90;
const LOOKING_KEY = /^(arrow.*|[1-7swbli])$/;
const HOW = {
  move: "Drag a card, or click it and then click where it goes.",
  tap: "Click your answer on the table, or go to it and press Enter.",
  choose: "Click an answer, or press its number.",
};
const MARKS = "★ is solved at first try, ✓ solved after a hint or a slip, and ✕ missed so far.";
const KEYS: KeyList = [
  ...PLAY_KEYS,
  ["U or Ctrl+Z", "Undo"],
  ["H", "A hint, then another, then the solution"],
  ["M", "The next move of the solution"],
  ["T", "Try again"],
  ["N, P", "The next or previous puzzle"],
  ["Q", "Read the question and the last answer aloud"],
  ["O", "Show or hide the options"],
  ["?", "Show or hide this help"],
  ["Tab", "Leave the puzzle. No other key reaches the notebook"],
];

/** A set of puzzles: it shows each view that Python publishes. Python alone knows the answers. */
export class PuzzlePage {
  private readonly controls: Controls;
  private readonly trail: Trail;
  private readonly panel = new Panel((number) => this.controls.inTurn(() => this.choose(number)));
  private readonly stock = new StockViewer();
  private readonly help = new Help(() => this.shell.focusBoard());
  private view: PuzzleView;
  private offers: Offer[] = [];
  private readonly options: OptionsSheet;
  private height = 0;
  private timer: number | undefined;
  private endCelebration = () => {};

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
  ) {
    const { board, notices, root, signal } = shell;
    this.view = model.get("_view");
    this.controls = new Controls(model, shell, () => this.view.version);
    this.options = new OptionsSheet(model, shell, (...asked) => this.controls.request(...asked));
    this.trail = new Trail(
      this.view.results.length,
      (number) => this.open(() => number),
      (step) => this.open(() => this.view.number + step),
      button("options", "Options", () => this.toggleOptions(), "O"),
      button("help", "Help", () => this.toggleHelp(), "?"),
    );
    for (const node of this.trail.el.querySelectorAll("button")) node.tabIndex = -1;
    const bar = element("div", "sw-bar", {}, notices.line);
    const felt = element("div", "sw-felt", {}, bar, board.el, this.controls.box.el);
    const under = element("div", "sw-under", {}, this.stock.el);
    const { question, answer } = this.panel;
    root.append(
      this.trail.el,
      element("div", "sw-desk", {}, question, felt, answer, under, this.help.el, this.options.el),
    );
    // The buttons come and go, so the focus stays with the cards.
    for (const el of [this.trail.el, answer]) {
      el.addEventListener("click", ({ target }) => {
        if ((target as Element).closest("button") && !this.sheet) shell.focusBoard();
      });
    }
    board.el.addEventListener("click", (event) => {
      const spot = this.clicked(event);
      this.controls.inTurn(() => this.tap(spot));
    });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    shell.onKey((key) => this.press(key));
    shell.watch("_view", () => this.show(model.get("_view"), this.view));
    this.show(this.view);
  }

  private get game(): GameInfo {
    return this.model.get("_games")[this.view.variant];
  }

  /** The one that is open. */
  private get sheet(): Help | OptionsSheet | undefined {
    return [this.help, this.options].find(({ open }) => open);
  }

  private show(view: PuzzleView, previous?: PuzzleView): void {
    const { board, notices, root } = this.shell;
    const same = view.opening === previous?.opening;
    this.view = view;
    if (!same) {
      this.sheet?.close();
      board.reset(this.game.layout);
    }
    this.fit(same);
    const settling = board.show(view.piles, view.order);
    if (!view.won || !same) this.endCelebration();
    else if (!previous.won && view.phase === "solved")
      this.endCelebration = celebrate(board, settling + 250);
    board.overlay.show({ lit: view.lit, arrows: view.arrows, piles: view.litPiles });
    Object.assign(root.dataset, { kind: view.kind, phase: view.phase });
    this.offers = this.offered();
    if (this.panel.answer.matches(":focus-within")) this.shell.focusBoard();
    this.trail.show(view);
    this.panel.show(view, this.offers);
    this.stock.show(view.stock);
    this.shell.describe(this.question());
    notices.stand(view.warning || this.status(), view.warning ? "refusal" : "plain");
    if (previous) this.speak(previous, same);
    this.playOn(view.remark !== previous?.remark);
    this.controls.refresh(view.kind === "move" && view.phase === "trying");
  }

  /** Only as much felt as the cards need. It never shrinks under a puzzle. */
  private fit(same: boolean): void {
    const { places, height } = this.game.layout;
    const tops = this.view.piles.map(
      ({ cards }, pile) => (places[pile]?.y ?? 0) + Math.max(0, cards.at(-1)?.y ?? 0),
    );
    const needed = Math.max(...tops) + CARD_HEIGHT + (same ? ROOM / 5 : ROOM);
    this.height = Math.min(height, Math.max(same ? this.height : 0, needed));
    setNumbers(this.shell.board.el, { shown: this.height });
  }

  private status(): string {
    const { kind, phase, toPlay, moves, moved } = this.view;
    if (phase === "trying") return moves ? `Moves made: ${moves}` : HOW[kind];
    if (phase === "solution") return moved || "This is the answer.";
    if (toPlay) return phase === "wrong" ? "Watch what follows…" : "Solved. Watch what follows…";
    return phase === "wrong" ? "Read why, then try again." : "Solved.";
  }

  private question(): string {
    const { title, prompt, task, choices, stock } = this.view;
    const options = choices.map(({ spoken }, index) => `${index + 1}: ${spoken}.`);
    const parts = [standing(this.view), title && `${title}.`, prompt.spoken, task, ...options];
    return [...parts, stock.spoken].filter(Boolean).join(" ");
  }

  private verdict(): string {
    const { heading, words, phase } = this.view;
    const closing = phase === "solved" ? summary(this.view) : "";
    const keys = this.offers
      .filter(({ main }) => main)
      .map(
        ({ key, label }) => `${this.controls.box.focused ? "Escape, then " : ""}${key}: ${label}.`,
      );
    return [heading && `${heading}.`, words.spoken, closing, ...keys].filter(Boolean).join(" ");
  }

  private speak(previous: PuzzleView, same: boolean): void {
    const { moved, remark, caption, warning } = this.view;
    const told = !same || remark !== previous.remark;
    const news = [
      same ? moved : this.question(),
      told ? this.verdict() : caption.spoken !== previous.caption.spoken && caption.spoken,
      warning !== previous.warning && warning,
    ];
    // What is played out must not cut short the reason for it.
    this.shell.notices.announce(news.filter(Boolean).join(" "), !told);
  }

  /** A consequence plays by itself. The solution waits wherever it has something to say. */
  private playOn(justTold: boolean): void {
    const { toPlay, phase, words, version } = this.view;
    clearTimeout(this.timer);
    if (!toPlay || (phase === "solution" && words.spoken)) return;
    const pace = toPlay > UNHURRIED_STEPS ? HURRIED_STEP_MS : STEP_MS;
    const step = () => this.view.version === version && this.controls.send({ action: "step" });
    const wait = justTold && phase !== "solution" ? FIRST_STEP_MS : pace;
    this.timer = setTimeout(() => this.controls.inTurn(step), wait);
  }

  private offered(): Offer[] {
    const { phase, kind, moves, hasHint, canFinish, toPlay, number, results } = this.view;
    const offer = (icon: Icon, label: string, key: string, action: string, main = false) => ({
      icon,
      label,
      key,
      main,
      act: () => this.controls.request({ action }),
    });
    const last = kind === "move" ? "Show the solution" : "Show the answer";
    const hint = offer(hasHint ? "guess" : "xray", hasHint ? "Hint" : last, "H", "hint");
    if (phase === "wrong") return [offer("restart", "Try again", "T", "again", true), hint];
    if (phase === "trying") {
      const back = [
        offer("undo", "Undo", "U", "undo"),
        offer("restart", "Restart", "T", "restart"),
      ];
      const finish = offer("finish", "Finish", "A", "finish", true);
      return [...(canFinish ? [finish] : []), hint, ...(moves > 0 ? back : [])];
    }
    if (phase === "solution") {
      const again = offer("try", "Try it yourself", "T", "again", !toPlay);
      return toPlay ? [offer("next", "Next move", "M", "step", true), again] : [again];
    }
    const again = offer("restart", "Play it again", "T", "again");
    const unsolved = results.findIndex((result) => !isSolved(result));
    const next = number + 1 < results.length ? number + 1 : unsolved;
    if (next < 0) return [again];
    const label = next > number ? "Go on" : `Back to puzzle ${next + 1}`;
    return [{ icon: "next", label, key: "N", main: true, act: () => this.open(() => next) }, again];
  }

  /** Which puzzle is worked out in turn, so that quick presses add up. */
  private open(which: () => number): void {
    this.controls.inTurn(() => {
      const number = which();
      if (number in this.view.results) this.controls.send({ action: "open", number });
    });
  }

  private choose(number: number): void {
    this.answer({ action: "answer", name: String(number) });
  }

  private tap(spot: Spot | undefined): void {
    if (!spot || this.view.kind !== "tap") return;
    const card = spot.card?.visible && spot.card.view.face;
    this.answer({ action: "answer", name: spot.pile.place.name, ...(card ? { card } : {}) });
  }

  /** In turn. The second click of a double click may find the question answered. */
  private answer(gesture: Gesture): void {
    if (this.view.phase === "trying") this.controls.send(gesture);
  }

  /** Screen readers click a node with no pointer at all. */
  private clicked(event: MouseEvent): Spot | undefined {
    if (event.detail > 0) return spotAt(this.shell.board, event);
    const node = event.target as Node;
    const pile = this.shell.board.piles.find(({ el }) => el.contains(node));
    return pile && { pile, card: pile.cards.find(({ el }) => el.contains(node)) };
  }

  private press(key: string): boolean {
    if (key === "?") this.toggleHelp();
    else if (key === "o") this.toggleOptions();
    else if (this.sheet && key === "escape") this.sheet.close();
    else if (this.sheet) return false;
    else if (key === "/") this.controls.box.open();
    else if (key === "q") this.shell.notices.announce(`${this.question()} ${this.verdict()}`);
    else return this.command(key) || this.onCards(key);
    return true;
  }

  private command(key: string): boolean {
    const letter = COMMAND_KEYS[key] === "undo" ? "U" : key.toUpperCase();
    if (!/^[AHMNPTU]$/.test(letter)) return false;
    this.controls.inTurn(() => {
      const offer = this.offers.find((each) => each.key === letter);
      const step = { N: 1, P: -1 }[letter];
      if (offer) offer.act();
      else if (step) this.open(() => this.view.number + step);
    });
    return true;
  }

  private onCards(key: string): boolean {
    const { controls } = this;
    if (controls.press(key, () => this.isNoMove(key))) return true;
    if (!/^\d$/.test(key)) return false;
    controls.inTurn(() => this.isNoMove(key));
    return true;
  }

  /** Answer with a key if it is an answer. In turn, since the puzzle may be about to change. */
  private isNoMove(key: string): boolean {
    const { kind, phase, choices } = this.view;
    if (kind === "move" && phase === "trying") return false;
    if (phase === "trying" && Number(key) - 1 in choices) this.choose(Number(key));
    else if (key === "enter" || key === " ") this.tap(this.controls.spot);
    else return !LOOKING_KEY.test(key);
    return true;
  }

  private toggleOptions(): void {
    this.help.close();
    this.options.toggle();
  }

  private toggleHelp(): void {
    this.options.close();
    const { layout, help } = this.game;
    const about = [HOW[this.view.kind], "A wrong try is explained, and you can try again.", MARKS];
    if (this.help.open) this.help.close();
    else
      this.help.show(
        [
          ["Puzzles", about],
          [layout.title, help],
        ],
        KEYS,
      );
  }
}
