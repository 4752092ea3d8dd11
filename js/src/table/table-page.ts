import type { AnyModel } from "@anywidget/types";
import { celebrate } from "../cards/celebrate";
import { button, reveal } from "../chrome/buttons";
import { Help, type KeyList } from "../chrome/help";
import type { Shell } from "../chrome/shell";
import { element } from "../dom";
import { Controls } from "../play/controls";
import { COMMAND_KEYS, PLAY_KEYS } from "../play/keyboard";
import type { GameInfo, TableView } from "../types";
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
  ["G", "Show or hide your games"],
  ["?", "Show or hide this help"],
  ["Tab", "Leave the cards. No other key reaches the notebook"],
];

/** The live table: it shows each view that Python publishes. */
export class TablePage {
  private readonly games: Record<string, GameInfo>;
  private readonly controls: Controls;
  private readonly toolbar: Toolbar;
  private readonly status: Status;
  private readonly help: Help;
  private readonly sheet: GamesSheet;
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
    this.help = new Help(focusBoard);
    this.stage = new ReplayStage(shell);
    this.sheet = new GamesSheet(shell.notices, {
      request: (gesture, after) => this.controls.request(gesture, after),
      replay: (pack) => {
        this.sheet.close();
        this.stage.show(pack);
      },
      focusBoard,
    });
    this.toolbar = new Toolbar(this.games, {
      request: (gesture, after) => {
        this.closeSheets(); // they would hide the result
        this.controls.request(gesture, after);
      },
      toggleGames: () => this.toggleGames(),
      toggleHelp: () => this.toggleHelp(),
      focusBoard,
    });
    this.finish = button(
      "finish",
      "Finish",
      () => this.controls.request({ action: "finish" }),
      "A",
    );
    const again = button("deal", "Play again", () => this.toolbar.newDeal());
    const won = element("strong", "", {}, "You won!");
    this.banner = element("div", "sw-banner", {}, won, this.score, again);
    const bar = element("div", "sw-bar", {}, shell.notices.line, this.finish, this.status.el);
    const felt = element("div", "sw-felt", {}, bar, shell.board.el, this.banner);
    felt.append(this.help.el, this.sheet.el);
    shell.root.append(this.stage.el, this.toolbar.el, felt);
    shell.onKey((key) => this.press(key));
    shell.watch("_view", () => this.show(model.get("_view")));
    this.show(model.get("_view"));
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
    this.status.show(view);
    reveal(this.finish, view.canFinish, this.focusBoard);
    this.tell(view, previous);
    this.showWin(view, previous, settling);
    this.controls.refresh();
  }

  private tell(view: TableView, previous: TableView | undefined): void {
    const { notices } = this.shell;
    const { warning, remark, notice, canFinish, outcome } = view;
    const hint = canFinish ? NOTHING_TO_DECIDE : view.moves === 0 ? OPENING : "";
    const tone = warning ? "refusal" : outcome === "playing" ? "plain" : outcome;
    notices.stand(warning || `${remark} ${notice || hint}`.trim(), tone);
    const offer = canFinish && !previous?.canFinish ? `${NOTHING_TO_DECIDE} A finishes.` : "";
    const change = previous ? [view.spoken, notice || offer] : [];
    const news = [remark !== previous?.remark && remark, warning !== previous?.warning && warning];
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
    if (this.stage.open) {
      if (key === "escape") this.stage.close();
    } else if (key === "g" || (key === "escape" && this.sheet.open)) this.toggleGames();
    else if (key === "?" || (key === "escape" && this.help.open)) this.toggleHelp();
    else if (this.help.open || this.sheet.open) return false;
    else if (action) this.controls.request({ action });
    else return this.controls.press(key);
    return true;
  }

  private closeSheets(): void {
    if (this.help.open) this.help.close();
    this.sheet.close();
  }

  private toggleGames(): void {
    const wasOpen = this.sheet.open;
    this.closeSheets();
    if (!wasOpen) this.sheet.show();
  }

  private toggleHelp(): void {
    this.sheet.close();
    if (this.help.open || !this.view) {
      this.help.close();
      return;
    }
    const { layout, help } = this.info(this.view);
    this.help.show(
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
