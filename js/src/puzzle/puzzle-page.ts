import type { AnyModel } from "@anywidget/types";
import { celebrate } from "../board/celebrate";
import { type Spot, spotAt } from "../board/geometry";
import { StockViewer } from "../board/stock-viewer";
import { element } from "../dom";
import type { Gesture } from "../input/channel";
import { FINISH, Play, UNDO } from "../input/play";
import { type Command, keyAndLabel } from "../page/commands";
import type { Section } from "../page/help";
import { HOW_TO_MOVE } from "../page/notices";
import { OptionsSheet } from "../page/options";
import type { Shell } from "../page/shell";
import type { GameInfo, PuzzleView } from "../types";
import { Panel, summary } from "./panel";
import { isSolved, standing, Trail } from "./trail";

const STEP_MS = 850;
const HURRIED_STEP_MS = 380;
const UNHURRIED_STEPS = 8;
const LOOKING_KEY = /^(arrow.*|[1-9swbli])$/;
const HOW = {
  move: HOW_TO_MOVE,
  tap: "Click your answer on the table, or go to it and press Enter.",
  choose: "Click an answer, or press its number.",
};
const MARKS = "★ is solved at first try, ✓ solved after a hint or a slip, and ✕ missed so far.";
const AGAIN = {
  trying: "Restart",
  wrong: "Try again",
  solution: "Try it yourself",
  solved: "Play it again",
};

/** A set of puzzles: it shows each view that Python publishes. Python alone knows the answers. */
export class PuzzlePage {
  private readonly play: Play;
  private readonly trail: Trail;
  private readonly panel = new Panel((number) => this.play.inTurn(() => this.choose(number)));
  private readonly stock = new StockViewer();
  private view: PuzzleView;
  private offers: Command[] = [];
  private timer: number | undefined;
  private endCelebration = () => {};

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
  ) {
    const { board, root, signal } = shell;
    const { question, reply } = this.panel;
    this.view = model.get("_view");
    this.play = new Play(model, shell, () => this.view.version);
    this.trail = new Trail(this.view.results.length, (number) => this.open(() => number));
    // One of these two scrolls on a phone, as it is held upright or on its side.
    const afterCards = element("div", "sw-after-cards", {}, reply, this.stock.el);
    shell.append(element("div", "sw-beside-cards", {}, question, afterCards));
    this.addCommands();
    shell.open({
      help: () => this.help(),
      sheets: [[new OptionsSheet(model, shell, this.play), "options", "o"]],
      fullScreenFrom: 300,
    });
    // Each has a key, so that a puzzle is one Tab stop.
    const buttons = root.querySelectorAll<HTMLElement>(":is(.sw-page, .sw-more) button");
    for (const node of buttons) node.tabIndex = -1;
    board.el.addEventListener("click", (event) => {
      const spot = this.clicked(event);
      this.play.inTurn(() => this.tap(spot));
    });
    signal.addEventListener("abort", () => clearTimeout(this.timer));
    shell.watch("_view", () => this.show(model.get("_view"), this.view));
    this.show(this.view);
  }

  private get game(): GameInfo {
    return this.model.get("_games")[this.view.variant];
  }

  private addCommands(): void {
    const { play, shell } = this;
    const is = (...phases: PuzzleView["phase"][]) => phases.includes(this.view.phase);
    const begun = () => is("trying") && this.view.moves > 0;
    const several = () => this.view.results.length > 1;
    // A key is read against the puzzle that it follows, so whether it applies is asked in turn.
    const offer = (action: () => string, shown: () => boolean) => ({
      place: this.panel.offers,
      shown,
      run: () => play.inTurn(() => shown() && play.send({ action: action() })),
    });
    const sends = (action: string, shown: () => boolean) => offer(() => action, shown);
    const turn = (step: number) => ({
      place: 560,
      look: "bare" as const,
      repeats: true,
      shown: several,
      enabled: () => this.view.number + step in this.view.results,
      run: () => this.open(() => this.view.number + step),
    });
    this.offers = [
      { ...FINISH, ...sends("finish", () => is("trying") && this.view.canFinish) },
      {
        label: () =>
          this.onward > this.view.number ? "Go on" : `Back to puzzle ${this.onward + 1}`,
        icon: "next",
        keys: ["n"],
        about: "The next puzzle",
        place: this.panel.offers,
        shown: () => is("solved") && this.onward >= 0,
        main: () => true,
        run: () => this.open(() => (is("solved") ? this.onward : this.view.number + 1)),
      },
      {
        ...sends("step", () => this.view.toPlay > 0 && (is("solution") || this.waits)),
        label: () => (is("solution") ? "Next move" : "See what follows"),
        icon: "next",
        keys: ["m"],
        about: "The next move of the solution, or what follows your own",
        repeats: true,
        main: () => is("solution"),
      },
      {
        ...sends("hint", () => is("trying", "wrong")),
        label: () => {
          if (this.view.hasHint) return "Hint";
          return this.view.kind === "move" ? "Show the solution" : "Show the answer";
        },
        icon: () => (this.view.hasHint ? "guess" : "xray"),
        keys: ["h"],
        about: "A hint, then another, then the solution",
      },
      { ...UNDO, ...sends("undo", begun) },
      {
        ...offer(
          () => (is("trying") ? "restart" : "again"),
          () => begun() || !is("trying"),
        ),
        label: () => AGAIN[this.view.phase],
        icon: "restart",
        keys: ["t"],
        about: "Try again",
        main: () => is("wrong") || (is("solution") && !this.view.toPlay),
      },
    ];
    shell.commands.add("Keys", [
      ...this.offers,
      { ...turn(-1), label: "Previous puzzle", icon: "back", keys: ["p"] },
      { node: this.trail.el, place: 0 },
      { ...turn(1), label: "Next puzzle", icon: "next", keys: ["n"], about: "" },
      {
        label: "Read the question and the last answer aloud",
        keys: ["q"],
        run: () => shell.notices.announce(`${this.question()} ${this.verdict()}`),
      },
    ]);
    shell.commands.add(
      "Keys for the cards",
      play.commands((key) => this.isNoMove(key)),
    );
  }

  /** The puzzle after this, or at the end the first that is unsolved, or -1. */
  private get onward(): number {
    const { number, results } = this.view;
    return number + 1 in results ? number + 1 : results.findIndex((result) => !isSolved(result));
  }

  private show(view: PuzzleView, previous?: PuzzleView): void {
    const { board, notices, root } = this.shell;
    const same = view.opening === previous?.opening;
    this.view = view;
    if (!same) {
      this.shell.closeSheet();
      board.reset(this.game.layout);
    }
    const settling = board.show(view.piles, view.order);
    if (!view.won || !same) this.endCelebration();
    else if (!previous.won && view.phase === "solved")
      this.endCelebration = celebrate(board, settling + 250);
    board.overlay.show({ lit: view.lit, arrows: view.arrows, piles: view.litPiles });
    Object.assign(root.dataset, { kind: view.kind, phase: view.phase });
    this.shell.commands.refresh();
    if (this.panel.answer.matches(":focus-within")) this.shell.focusBoard();
    this.trail.show(view);
    this.panel.show(view);
    this.stock.show(view.stock);
    this.shell.describe(this.question());
    notices.stand(view.warning || this.status(), view.warning ? "refusal" : "plain");
    if (previous) this.speak(previous, same);
    if (previous && root.matches(":focus-within") && (!same || view.remark !== previous.remark))
      (same ? this.panel.reply : this.panel.question).scrollIntoView({ block: "nearest" });
    this.playOn();
    this.play.refresh(view.kind === "move" && view.phase === "trying");
  }

  private status(): string {
    const { kind, phase, toPlay, moves, moved } = this.view;
    // A question's prompt and task have already said how to answer it.
    const how = kind === "move" ? HOW.move : "No card moves in this puzzle.";
    if (phase === "trying") return moves ? `Moves made: ${moves}` : how;
    if (phase === "solution") return moved || "This is the answer.";
    if (!this.waits) return toPlay ? "Watch what follows…" : "";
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
    const first = this.play.box.focused ? "Escape, then " : "";
    const keys = this.offers
      .filter(({ shown, main }) => shown?.() && main?.())
      .map((command) => `${first}${keyAndLabel(command)}.`);
    return [heading && `${heading}.`, words.spoken, closing, ...keys].filter(Boolean).join(" ");
  }

  private speak(previous: PuzzleView, same: boolean): void {
    const { moved, remark, warning } = this.view;
    const told = !same || (remark !== previous.remark && (this.waits || !this.view.toPlay));
    const news = [
      same ? moved : this.question(),
      told && this.verdict(),
      warning !== previous.warning && warning,
    ];
    // The moves that are played out are spoken one after another.
    this.shell.notices.announce(news.filter(Boolean).join(" "), !told);
  }

  /** Words are about the cards as they lie, so no card moves on while there are some to read. */
  private get waits(): boolean {
    return this.view.words.spoken !== "";
  }

  private playOn(): void {
    const { toPlay, version } = this.view;
    clearTimeout(this.timer);
    if (!toPlay || this.waits) return;
    const pace = toPlay > UNHURRIED_STEPS ? HURRIED_STEP_MS : STEP_MS;
    const step = () => this.view.version === version && this.play.send({ action: "step" });
    this.timer = setTimeout(() => this.play.inTurn(step), pace);
  }

  /** Which puzzle is worked out in turn, so that quick presses add up. */
  private open(which: () => number): void {
    this.play.inTurn(() => {
      const number = which();
      if (number in this.view.results) this.play.send({ action: "open", number });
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
    if (this.view.phase === "trying") this.play.send(gesture);
  }

  /** Screen readers click a node with no pointer at all. */
  private clicked(event: MouseEvent): Spot | undefined {
    if (event.detail > 0) return spotAt(this.shell.board, event);
    const node = event.target as Node;
    const pile = this.shell.board.piles.find(({ el }) => el.contains(node));
    return pile && { pile, card: pile.cards.find(({ el }) => el.contains(node)) };
  }

  /** Answer with a key if it is an answer. In turn, since the puzzle may be about to change. */
  private isNoMove(key: string): boolean {
    const { kind, phase, choices } = this.view;
    if (kind === "move" && phase === "trying") return false;
    if (phase === "trying" && Number(key) - 1 in choices) this.choose(Number(key));
    else if (key === "enter" || key === " ") this.tap(this.play.spot);
    else return !LOOKING_KEY.test(key);
    return true;
  }

  private help(): Section[] {
    const { layout, help } = this.game;
    const about = [HOW[this.view.kind], "A wrong try is explained, and you can try again.", MARKS];
    return [
      ["Puzzles", about],
      [layout.title, help],
    ];
  }
}
