import type { AnyModel } from "@anywidget/types";
import { button } from "../chrome/buttons";
import { Help, type KeyList } from "../chrome/help";
import type { Shell } from "../chrome/shell";
import { element, setNumbers } from "../dom";
import { PLAY_KEYS } from "../play/keyboard";
import type { Advice } from "../types";
import { Commentary, commentText } from "./commentary";
import { MoveList } from "./move-list";
import { Playhead } from "./playhead";
import type { PracticeView } from "./practice";
import { type ReviewData, Timeline } from "./timeline";
import { Tools } from "./tools";
import { Transport } from "./transport";

const TRYING = "Play on. The record is not changed.";
const ASKING = "Your move. What would you play here?";
const READING = [
  "Step with the buttons, the slider or the arrow keys, or click a move in the list.",
  "In the list, a dot shows a comment, ! a good move and ? a mistake. Indented moves are " +
    "alternatives to the move before them.",
];
const PRACTISING = [
  "Try it from here lets you play on from any position. Keep this line adds it to the game.",
  "Guess the move stops before each key move and lets you choose.",
  "X-ray shows the cards that the player could not see.",
];
const REVIEWING = [
  "The timeline shows how long the game could be won, with every card known. Click it to go to " +
    "a move. On it, Page Up and Page Down go to the marked moves.",
  "The marks judge a move only on the cards that you could see.",
  "Retry from here (R) lets you play a marked move again, or play on from any position.",
];
const KEYS: KeyList = [
  ["← →", "Back, next"],
  ["Home, End", "First, last"],
  ["↑ ↓", "Switch between a move and its alternatives"],
  ["Esc", "Leave an alternative"],
  ["C", "Next comment"],
  ["Space", "Play or pause"],
  ["L, Q", "With a screen reader: read the table, or the move and its comment"],
  ["I, 1 to 7, S, W, B", "Read the next pile, or that pile"],
];
const TOOL_KEYS: KeyList = [
  ["O", "Show or hide the options"],
  ["T, G, X, N", "Try it, guess, x-ray, annotate. While you try or guess, keys move the cards:"],
  ...PLAY_KEYS,
];

/** Shows the playhead's frame, or the learner's own cards while they practise. */
export class ReplayPage {
  private readonly head: Playhead;
  private readonly transport: Transport;
  private readonly commentary: Commentary;
  private readonly list: MoveList;
  private readonly help: Help;
  private readonly tools: Tools | undefined;
  private readonly timeline: Timeline | undefined;
  private readonly title = element("div", "sw-title", { dir: "auto" });
  private told = "";
  private pileRead = -1;

  /** Without a kernel there are no tools. */
  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    hasKernel: boolean,
  ) {
    const { board, root } = shell;
    const focusBoard = () => shell.focusBoard();
    const head = new Playhead(model, () => this.show());
    this.head = head;
    this.transport = new Transport(head, shell.signal);
    this.commentary = new Commentary(head, focusBoard);
    this.list = new MoveList((id) => {
      this.transport.pause();
      focusBoard();
      head.jump(id);
    });
    this.help = new Help(focusBoard);
    const tools = hasKernel
      ? new Tools(model, shell, head, () => this.transport.pause())
      : undefined;
    this.tools = tools;
    const bar = element("div", "sw-bar", {}, shell.notices.line, tools?.practice.el ?? "");
    const side = element(
      "div",
      "sw-beside",
      {},
      this.title,
      tools?.editor.el ?? "",
      this.commentary.el,
      this.list.el,
    );
    const help = button("help", "Help", () => this.toggleHelp(), "?");
    const options = tools ? [button("options", "Options", () => this.toggleOptions(), "O")] : [];
    const footer = { role: "group", "aria-label": "Replay tools" };
    const review = model.get("_review");
    this.timeline = review && new Timeline(head, review, () => this.transport.pause());
    root.append(
      this.timeline?.el ?? "",
      this.transport.el,
      element(
        "div",
        "sw-stage",
        {},
        element("div", "sw-felt", {}, bar, board.el, tools?.practice.controls.box.el ?? ""),
        side,
        this.help.el,
        tools?.options.el ?? "",
      ),
      element("div", "sw-toolbar sw-tools", footer, ...(tools?.buttons ?? []), ...options, help),
    );
    board.reset(head.film.data.layout);
    shell.onKey((key) => this.press(key));
    for (const trait of ["step", "_line", "_film", "_view", "_answered", "guess", "xray"]) {
      shell.watch(trait, () => head.follow());
    }
    shell.watch("_feedback", () => this.tellFeedback());
    board.el.addEventListener("blur", () => shell.describe(this.inWords));
    this.show();
  }

  private show(): void {
    const { board, root } = this.shell;
    const { film, id, asking } = this.head;
    const practice = this.tools?.practice.view;
    const trying = practice?.mode === "try";
    const piles = practice?.piles ?? film.scene(id);
    setNumbers(board.el, { shown: trying ? film.data.layout.height : film.data.height });
    board.show(piles, practice?.order);
    root.dataset.mode = practice?.mode ?? "replay";
    if (this.title.textContent !== film.data.title) this.title.textContent = film.data.title;
    board.overlay.show(trying && practice.moves > 0 ? undefined : this.head.comment);
    this.commentary.show(piles);
    this.transport.show();
    this.timeline?.show();
    this.list.show(film, id, this.model.get("guess") ? film.frame(id).step : Infinity);
    this.tell(trying ? practice : undefined, asking);
    this.tools?.show();
    // A change under the focus would be spoken on top of the move.
    if (!board.el.matches(":focus")) this.shell.describe(this.inWords);
  }

  /** In a retry, what Python makes of the last move. It comes in its own time. */
  private get feedback(): Pick<Advice, "text" | "spoken" | "tone"> | undefined {
    const feedback = this.model.get("_feedback");
    return feedback?.text && this.tools?.practice.view ? feedback : undefined;
  }

  private tellFeedback(): void {
    const { feedback } = this;
    if (!feedback) return;
    this.shell.notices.stand(feedback.text, feedback.tone);
    // The other tones come with a position, and are spoken with it.
    const late = !["working", "asking", "won"].includes(feedback.tone);
    if (late) this.shell.notices.announce(feedback.spoken, true);
  }

  /** One notice and one announcement for each position, however often it is drawn. */
  private tell(trial: PracticeView | undefined, asking: boolean): void {
    const { film, id } = this.head;
    const { notices } = this.shell;
    const topic = `${id} ${asking} ${trial?.version}`;
    if (topic === this.told) return;
    const practice = this.tools?.practice;
    const praise = practice?.guessed === id ? "Yes, that is the move. " : "";
    if (practice) practice.guessed = undefined;
    let spoken = `${praise}${film.sentence(id)} ${commentText(this.head.comment)}`;
    if (film.siblings(id).length > 1 && !asking)
      spoken = `${spoken.trim()} Down arrow: another move from the same position.`;
    const { feedback } = this;
    if (trial && feedback) {
      notices.stand(feedback.text, feedback.tone);
      spoken = `${trial.moves ? trial.spoken : ""} ${feedback.tone === "working" ? "" : feedback.spoken}`;
    } else if (trial) {
      notices.stand(trial.notice || TRYING, trial.outcome === "playing" ? "plain" : trial.outcome);
      spoken = `${trial.spoken || TRYING} ${trial.notice}`;
    } else if (asking) {
      notices.stand(praise + ASKING, "asking");
      spoken += ` ${ASKING}`;
    } else {
      notices.stand(praise + film.frame(id).said, praise ? "won" : "plain");
    }
    if (this.told) notices.announce(spoken.trim());
    this.told = topic;
  }

  private press(key: string): boolean {
    const { head, help, tools } = this;
    if (key === "?" || (key === "escape" && help.open)) {
      this.toggleHelp();
      return true;
    }
    if (tools && (key === "o" || (key === "escape" && tools.options.open))) {
      this.toggleOptions();
      return true;
    }
    if (help.open || tools?.options.open) return false;
    if (tools?.practice.press(key) || this.read(key)) return true;
    const keys: Record<string, () => void> = {
      ...this.transport.keys,
      ...tools?.keys,
      arrowup: () => head.sideways(-1),
      arrowdown: () => head.sideways(1),
      escape: () => head.leaveAlternative(),
    };
    keys[key]?.();
    return key in keys;
  }

  /** There is no cursor among a replay's cards, so I goes through the piles in turn. */
  private read(key: string): boolean {
    const { board, notices } = this.shell;
    const named = board.piles.findIndex(({ place }) => place.key === key);
    if (key === "l") notices.announce(board.inWords);
    else if (key === "q") notices.announce(this.inWords);
    else if (key === "i" || named >= 0) {
      this.pileRead = named >= 0 ? named : (this.pileRead + 1) % board.piles.length;
      notices.announce(`${board.piles[this.pileRead]?.label}.`);
    } else return false;
    return true;
  }

  /** All that a sighted reader takes in beside the cards. */
  private get inWords(): string {
    const { film, id, comment, asking } = this.head;
    const review: ReviewData | undefined = this.model.get("_review");
    const about = review ? [review.headline, review.summary] : [`${film.data.title}.`];
    const move = [`Move ${film.frame(id).step}.`, film.sentence(id), commentText(comment)];
    return [...about, ...move, asking && ASKING].filter(Boolean).join(" ");
  }

  private toggleOptions(): void {
    this.help.close();
    this.tools?.options.toggle();
  }

  private toggleHelp(): void {
    const { help, tools } = this;
    tools?.options.close();
    const review: [string, string[]][] = this.timeline ? [["Review", REVIEWING]] : [];
    if (help.open) help.close();
    else if (tools)
      help.show(
        [...review, ["Replay", READING], ["Practice", PRACTISING]],
        [...KEYS, ...TOOL_KEYS],
      );
    else help.show([["Replay", READING]], KEYS);
  }
}
