import type { AnyModel } from "@anywidget/types";
import { celebrate } from "../cards/celebrate";
import { type StockView, StockViewer } from "../cards/stock-viewer";
import { button, reveal } from "../chrome/buttons";
import type { ReplayPackage } from "../chrome/embed";
import { Help, type KeyList } from "../chrome/help";
import { OptionsSheet } from "../chrome/options-sheet";
import type { Shell } from "../chrome/shell";
import { element } from "../dom";
import { Controls } from "../play/controls";
import { COMMAND_KEYS, PLAY_KEYS } from "../play/keyboard";
import type { Advice, Answered, GameInfo, Gesture, Option, TableView } from "../types";
import { ADVICE_KEYS, AdviceStrip } from "./advice-strip";
import { GamesSheet } from "./games-sheet";
import { ReplayStage } from "./replay-stage";
import { Status } from "./status";
import { Toolbar } from "./toolbar";

const OPENING = "Drag a card, or click it and then click where it goes. Help has the rules.";
const NOTHING_TO_DECIDE = "Nothing is left to decide.";
const HANDLING = [
  "Drag a card, or click it and then click where it goes. The places that take it light up.",
  "Double-click or tap a card to send it to its obvious place.",
];
const KEYS: KeyList = [
  ...PLAY_KEYS,
  ["U or Ctrl+Z", "Undo"],
  ["Y or Ctrl+Y", "Redo"],
  ["A", "Finish, when nothing is left to decide"],
  ...ADVICE_KEYS,
  ["G", "Show or hide your games"],
  ["O", "Show or hide the options"],
  ["?", "Show or hide this help"],
  ["Tab", "Leave the cards. No other key reaches the notebook"],
];

type SheetName = "games" | "options" | "help";
const SHEET_KEYS: Record<string, SheetName> = { g: "games", o: "options", "?": "help" };

/** The live table: it shows each view that Python publishes. */
export class TablePage {
  private readonly games: Record<string, GameInfo>;
  private readonly controls: Controls;
  private readonly toolbar: Toolbar;
  private readonly status: Status;
  private readonly advice: AdviceStrip;
  private readonly sheets: { games: GamesSheet; options: OptionsSheet; help: Help };
  private readonly stage: ReplayStage;
  private readonly finish: HTMLElement;
  private readonly banner: HTMLElement;
  private readonly score = element("span");
  private readonly focusBoard = () => this.shell.focusBoard();
  private view: TableView | undefined;
  private endCelebration = () => {};

  constructor(
    model: AnyModel,
    private readonly shell: Shell,
  ) {
    const { focusBoard } = this;
    this.games = model.get("_games");
    this.controls = new Controls(model, shell, () => this.view?.version ?? 0);
    this.status = new Status(shell.signal);
    this.stage = new ReplayStage(shell, model);
    const request = (gesture: Gesture, after?: Answered) => this.controls.request(gesture, after);
    const requestInView = (gesture: Gesture, after?: Answered) => {
      this.closeSheets(); // they would hide the result
      request(gesture, after);
    };
    const replay = (pack: ReplayPackage) => {
      this.closeSheets();
      this.stage.show(pack);
    };
    this.sheets = {
      games: new GamesSheet(shell.notices, { request, replay, focusBoard }),
      options: new OptionsSheet(model, shell, request),
      help: new Help(focusBoard),
    };
    this.toolbar = new Toolbar(this.games, {
      request: requestInView,
      toggle: (name) => this.toggle(name),
      focusBoard,
    });
    this.advice = new AdviceStrip(shell, {
      request: requestInView,
      replay,
      restate: () => this.stand(),
    });
    this.finish = button(
      "finish",
      "Finish",
      () => this.controls.request({ action: "finish" }),
      "A",
    );
    const again = button("deal", "Play again", () => this.toolbar.newDeal());
    const review = button("comment", "Review", () => this.advice.review(), "R");
    const won = element("strong", "", {}, "You won!");
    this.banner = element("div", "sw-banner", {}, won, this.score, again, review);
    const bar = element("div", "sw-bar", {}, shell.notices.line, this.advice.offer, this.finish);
    bar.append(this.status.el);
    const stock = new StockViewer();
    const felt = element("div", "sw-felt", {}, bar, shell.board.el, stock.el, this.banner);
    felt.append(this.controls.box.el, ...Object.values(this.sheets).map(({ el }) => el));
    felt.addEventListener("click", ({ target }) => target === felt && this.sheets.options.close());
    shell.root.append(this.stage.el, this.toolbar.el, this.advice.el, felt);
    // After a click the keys play cards: Space must not press New deal again.
    const backToCards = (event: MouseEvent) => {
      if (event.detail > 0 && (event.target as Element).closest("button")) focusBoard();
    };
    for (const el of [this.toolbar.el, this.advice.el] as HTMLElement[]) {
      el.addEventListener("click", backToCards, { capture: true });
    }
    const follow = <Value>(trait: string, show: (value: Value) => void) => {
      shell.watch(trait, () => show(model.get(trait)));
      show(model.get(trait));
    };
    shell.onKey((key) => this.press(key));
    follow("_view", (view: TableView) => this.show(view));
    follow("_options", (options: Option[]) => this.advice.showOptions(options));
    follow("_stock", (view: StockView) => {
      if (stock.el.hidden) shell.notices.announce(view.spoken ?? "");
      stock.show(view);
    });
    follow("_advice", (advice: Advice) => {
      // While the coach talks, the line only grows, so that the cards do not bob up and down.
      bar.style.minHeight = advice.wait ? `${bar.offsetHeight}px` : "";
      this.toolbar.showDealing(advice.dealing);
      this.advice.show(advice);
      shell.board.overlay.show(advice);
    });
  }

  private show(view: TableView): void {
    const { board, root } = this.shell;
    const previous = this.view;
    this.view = view;
    let settling = 0;
    if (view.game === previous?.game) {
      settling = board.show(view.piles, view.order);
    } else {
      this.closeSheets();
      board.reset(this.info(view).layout);
      if (view.moves === 0) board.deal(view.piles);
      else board.show(view.piles);
    }
    root.dataset.outcome = view.outcome;
    this.toolbar.show(view);
    this.advice.enable(view.outcome !== "won");
    this.status.show(view);
    reveal(this.finish, view.canFinish, this.focusBoard);
    this.tell(view, previous);
    this.showWin(view, previous, settling);
    this.controls.refresh();
  }

  private stand(): void {
    if (!this.view) return;
    const { notices } = this.shell;
    const { warning, remark, notice, canFinish, outcome, moves } = this.view;
    const advice = this.advice.current;
    const hint = canFinish ? NOTHING_TO_DECIDE : moves === 0 ? OPENING : "";
    const tone = outcome === "playing" ? "plain" : outcome;
    if (warning) notices.stand(warning, "refusal");
    else if (advice?.text) notices.stand(advice.text, advice.tone);
    else notices.stand(`${remark} ${notice || hint}`.trim(), tone);
  }

  private tell(view: TableView, previous: TableView | undefined): void {
    const { notices } = this.shell;
    const { warning, remark, notice, canFinish } = view;
    this.stand();
    const offer = canFinish && !previous?.canFinish ? `${NOTHING_TO_DECIDE} A finishes.` : "";
    const change = previous ? [view.spoken, notice || offer] : [];
    const newRemark = remark !== previous?.remark || view.game !== previous.game;
    const news = [newRemark && remark, warning !== previous?.warning && warning];
    const speak = () => notices.announce([...change, ...news].filter(Boolean).join(" "));
    if (previous) speak();
    else setTimeout(speak, 200); // a live region speaks only once it is in the page
  }

  private showWin(view: TableView, previous: TableView | undefined, settling: number): void {
    const won = view.outcome === "won";
    reveal(this.banner, won, this.focusBoard);
    this.score.textContent = `${this.info(view).layout.title} in ${view.moves} moves`;
    if (!won || view.game !== previous?.game) {
      this.endCelebration();
    } else if (previous.outcome !== "won") {
      this.banner.style.animationDelay = `${settling}ms`;
      this.endCelebration = celebrate(this.shell.board, settling + 250);
    }
  }

  private press(key: string): boolean {
    const action = COMMAND_KEYS[key];
    const sheet = SHEET_KEYS[key];
    const covered = Object.values(this.sheets).some(({ open }) => open);
    if (this.stage.open) {
      if (key === "escape") this.stage.close();
    } else if (sheet) this.toggle(sheet);
    else if (covered && key === "escape") this.closeSheets();
    else if (covered) return false;
    else if (action) this.controls.request({ action });
    else if (this.advice.press(key)) return true;
    else if (this.controls.press(key)) this.advice.watching.pause();
    else return false;
    return true;
  }

  private closeSheets(): void {
    for (const sheet of Object.values(this.sheets)) sheet.close();
  }

  private toggle(name: SheetName): void {
    const wasOpen = this.sheets[name].open;
    this.closeSheets();
    if (wasOpen) return;
    if (name === "help") this.showHelp();
    else this.sheets[name].show();
  }

  private showHelp(): void {
    if (!this.view) return;
    const { layout, help } = this.info(this.view);
    this.sheets.help.show(
      [
        [layout.title, help],
        ["Moving cards", HANDLING],
      ],
      KEYS,
    );
  }

  private info(view: TableView): GameInfo {
    return this.games[view.variant] as GameInfo;
  }
}
