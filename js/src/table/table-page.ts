import type { AnyModel } from "@anywidget/types";
import { celebrate } from "../board/celebrate";
import { StockViewer } from "../board/stock-viewer";
import { element } from "../dom";
import { FINISH, Play, REDO, UNDO } from "../input/play";
import { ANALYSIS_HELP, AnalysisPanel } from "../page/analysis";
import { reveal } from "../page/buttons";
import type { Command } from "../page/commands";
import type { Section } from "../page/help";
import { HOW_TO_MOVE } from "../page/notices";
import { OptionsSheet } from "../page/options";
import type { Shell } from "../page/shell";
import type { Advice, GameInfo, Option, PackView, PlanStep, StockView, TableView } from "../types";
import { Adviser } from "./advice";
import { DealPicker } from "./deal-picker";
import { GamesSheet } from "./games-sheet";
import { ICONS } from "./icons";
import { PackPanel } from "./pack-panel";
import { stageReplays } from "./replay-stage";
import { Status } from "./status";

const OPENING = `${HOW_TO_MOVE} More ▸ Help has the rules.`;
const NOTHING_TO_DECIDE = "Nothing is left to decide.";
const HELPERS = [
  "The coach gives the hints, by the tips that the course teaches.",
  "The expert, behind the analysis, is stronger: it tries many ways that the hidden cards might lie.",
  "Neither sees a hidden card. The solver, which answers Can I still win?, sees them all.",
];
const HANDLING = [
  `${HOW_TO_MOVE} The places that take it light up.`,
  "Double-click or tap a card to send it to its obvious place.",
];

/** The live table: it shows each view that Python publishes. */
export class TablePage {
  private readonly games: Record<string, GameInfo>;
  private readonly play: Play;
  private readonly picker: DealPicker;
  private readonly status: Status;
  private readonly adviser: Adviser;
  private readonly analysis: AnalysisPanel;
  private readonly stock = new StockViewer();
  private readonly pack: PackPanel;
  private plan: PlanStep[] | undefined;
  private readonly score = element("span");
  private readonly banner = element("div", "sw-banner");
  private view: TableView | undefined;
  private endCelebration = () => {};

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
  ) {
    const { stock } = this;
    this.games = model.get("_games");
    this.play = new Play(model, shell, () => this.view?.version ?? 0);
    this.picker = new DealPicker(this.games, shell, this.play);
    this.status = new Status(shell.signal);
    this.adviser = new Adviser(shell, this.play, {
      playing: () => this.view?.outcome !== "won",
      restate: () => this.stand(),
    });
    this.pack = new PackPanel(shell, this.play, () => this.point());
    shell.append(this.pack.el, stock.el);
    this.analysis = new AnalysisPanel(model, shell, {
      verb: "Play it",
      place: () => String(this.view?.version),
      request: (gesture) => this.play.request(gesture),
      draw: (steps) => {
        this.plan = steps;
        this.point();
      },
    });
    this.banner.append(element("strong", "", {}, "You won!"), this.score);
    this.addCommands();
    shell.bar.append(this.status.el);
    shell.felt.append(this.banner);
    shell.open({
      help: () => this.help(),
      sheets: [
        [new GamesSheet(shell.notices, this.play), ICONS.games, "g"],
        [new OptionsSheet(model, shell, this.play), "options", "o"],
      ],
      fullScreenFrom: 300,
    });
    const follow = <Value>(trait: string, show: (value: Value) => void) => {
      const update = () => {
        show(model.get(trait));
        shell.commands.refresh();
      };
      shell.watch(trait, update);
      update();
    };
    follow("_view", (view: TableView) => this.show(view));
    shell.watch("_options", () => shell.commands.refresh());
    follow("_pack", (view: PackView) => this.pack.show(view));
    follow("_stock", (view: StockView) => {
      if (stock.el.hidden) shell.notices.announce(view.spoken ?? "");
      stock.show(view);
      stock.number(this.plan);
    });
    follow("_advice", (advice: Advice) => {
      // While the coach talks, the line only grows, so that the cards do not bob up and down.
      shell.bar.style.minHeight = advice.wait ? `${shell.bar.offsetHeight}px` : "";
      shell.notices.line.dataset.keys = advice.keys;
      this.picker.showDealing(advice.dealing);
      this.adviser.show(advice);
      this.point();
    });
    stageReplays(model, shell, this.play);
    // From the JupyterLab extension, for a link that names a game and a deal.
    shell.root.addEventListener("solitaire-link", (event) =>
      this.play.request({ ...(event as CustomEvent).detail, action: "link" }),
    );
  }

  private addCommands(): void {
    const { play, picker, adviser, banner } = this;
    const { bar, commands } = this.shell;
    const { hint, watch, canWin, review, offer } = adviser.commands;
    const begun = () => Boolean(this.view?.moves);
    // One that an assignment bars is dimmed, and says why when it is pressed.
    const unlessBarred = (action: string, command: Command): Command => ({
      ...(action === "undo" ? command : inPlay(command)),
      enabled: () => !this.view?.barred.includes(action) && (command.enabled?.() ?? true),
    });
    const inPlay = (command: Command): Command => ({
      ...command,
      shown: () => !this.view?.isSetUp && (command.shown?.() ?? true),
    });
    const [analysis, ...plans] = this.analysis.commands({ place: 1170 });
    const newDeal = () => picker.newDeal();
    const stepIn = () => {
      adviser.watching.pause();
      return false;
    };
    commands.add("Keys for the cards", play.commands(stepIn));
    commands.add("Keys for the game", [
      { node: picker.variant, place: 680 },
      { node: picker.deal, place: 1060 },
      { label: "New deal", icon: ICONS.deal, place: 0, run: newDeal },
      unlessBarred("undo", { ...UNDO, place: 0, enabled: begun, run: play.sender("undo") }),
      inPlay({
        ...REDO,
        place: 350,
        enabled: () => Boolean(this.view?.canRedo),
        run: play.sender("redo"),
      }),
      unlessBarred("restart", {
        label: "Restart",
        icon: "restart",
        place: "menu",
        enabled: begun,
        run: play.sender("restart"),
      }),
      unlessBarred("hint", { ...hint, place: 0 }),
      {
        label: "Stock viewer",
        icon: ICONS.threes,
        keys: ["v"],
        about: "Show or hide the stock viewer, and read it out",
        place: 820,
        shown: () => this.viewerOption?.applies === true && !this.view?.isSetUp,
        pressed: () => this.viewerOption?.chosen === 1,
        run: () => this.toggleViewer(),
      },
      unlessBarred("analyse", analysis as Command),
      ...plans,
      unlessBarred("watch", { ...watch, place: "menu" }),
      unlessBarred("can-win", { ...canWin, place: "menu" }),
      unlessBarred("review", { ...review, place: 920 }),
      unlessBarred("edit", {
        label: "Set up a position",
        icon: ICONS.setUp,
        note: "To play, analyse or make a puzzle",
        place: "menu",
        run: play.sender("edit"),
      }),
      {
        label: "Follow a real deck",
        icon: ICONS.follow,
        note: "Name each card as it turns",
        place: "menu",
        run: play.sender("follow"),
      },
      ...this.pack.commands,
      { ...adviser.pause, place: bar },
      { ...offer, place: bar },
      {
        ...FINISH,
        place: bar,
        shown: () => Boolean(this.view?.canFinish),
        run: play.sender("finish"),
      },
      { label: "Play again", icon: ICONS.deal, place: banner, main: () => true, run: newDeal },
      { ...review, about: "", place: banner },
    ]);
  }

  private point(): void {
    const { chosen } = this.pack;
    const lit = chosen ? { piles: [chosen.place.name] } : {};
    this.shell.board.overlay.show({ ...this.adviser.current, ...lit, plan: this.plan });
    this.stock.number(this.plan);
  }

  private get viewerOption(): Option | undefined {
    return this.model.get("_options").find(({ name }: Option) => name === "stock_viewer");
  }

  private toggleViewer(): void {
    if (!this.viewerOption?.applies) return;
    const { name, choices, chosen } = this.viewerOption;
    this.play.request({ action: "option", name, choice: choices[1 - chosen] as string });
  }

  private show(view: TableView): void {
    const { board, root } = this.shell;
    const previous = this.view;
    this.view = view;
    let settling = 0;
    if (view.game === previous?.game) {
      settling = board.show(view.piles, view.order);
    } else {
      this.shell.closeSheet();
      board.reset(this.info(view).layout);
      if (view.moves === 0 && !view.isSetUp) board.deal(view.piles);
      else board.show(view.piles);
    }
    root.dataset.outcome = view.outcome;
    this.picker.show(view);
    this.status.show(view);
    this.tell(view, previous);
    this.showWin(view, previous, settling);
    this.analysis.show();
    this.play.refresh();
  }

  private stand(): void {
    if (!this.view) return;
    const { notices } = this.shell;
    const { warning, remark, notice, canFinish, outcome, moves } = this.view;
    const advice = this.adviser.current;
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
    const asked = () => !previous && this.model.get("_pack").mode && this.adviser.current?.spoken;
    const speak = () => notices.announce([...change, ...news, asked()].filter(Boolean).join(" "));
    if (previous) speak();
    else setTimeout(() => this.view?.game === view.game && speak(), 200); // a live region speaks only once it is in the page
  }

  private showWin(view: TableView, previous: TableView | undefined, settling: number): void {
    const won = view.outcome === "won";
    const score = view.score && `, scoring ${view.score}`;
    reveal(this.banner, won, this.shell.focusBoard);
    this.score.textContent = `${this.info(view).layout.title} in ${view.moves} moves${score}`;
    if (!won || view.game !== previous?.game) {
      this.endCelebration();
    } else if (previous.outcome !== "won") {
      this.banner.style.animationDelay = `${settling}ms`;
      this.endCelebration = celebrate(this.shell.board, settling + 250);
    }
  }

  private help(): Section[] {
    const { layout, help } = this.info(this.view as TableView);
    return [
      [layout.title, help],
      ["Moving cards", HANDLING],
      ["Who helps", HELPERS],
      ANALYSIS_HELP,
    ];
  }

  private info(view: TableView): GameInfo {
    return this.games[view.variant] as GameInfo;
  }
}
