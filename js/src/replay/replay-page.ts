import type { AnyModel } from "@anywidget/types";
import { element } from "../dom";
import { DIGITS } from "../input/play";
import type { Command } from "../page/commands";
import type { Section } from "../page/help";
import type { Shell } from "../page/shell";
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
const LEAVE_BUTTON_PX = 170;

/** Shows the playhead's frame, or the learner's own cards while they practise. */
export class ReplayPage {
  private readonly head: Playhead;
  private readonly transport: Transport;
  private readonly commentary: Commentary;
  private readonly list: MoveList;
  private readonly tools: Tools | undefined;
  private readonly timeline: Timeline | undefined;
  private readonly title = element("div", "sw-title", { dir: "auto" });
  private readonly words: HTMLElement;
  private readonly opening: number;
  private told = "";
  private pileRead = -1;

  /** Without a kernel there are no tools. */
  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    hasKernel: boolean,
    leave?: () => void,
  ) {
    const { board, focusBoard } = shell;
    const head = new Playhead(model, () => this.show());
    const pause = () => this.transport.pause();
    const review = model.get("_review");
    this.head = head;
    this.opening = head.id;
    this.transport = new Transport(head, shell);
    this.commentary = new Commentary(head, focusBoard);
    this.list = new MoveList((id) => {
      pause();
      focusBoard();
      head.jump(id);
    });
    this.tools = hasKernel ? new Tools(model, shell, head, pause) : undefined;
    this.timeline = review && new Timeline(head, review, pause);
    const editor = this.tools?.editor.el ?? "";
    const words = [this.timeline?.findings ?? this.title, editor, this.commentary.el];
    const attributes = { role: "group", "aria-label": "Comment", tabindex: "0" };
    this.words = element("div", "sw-words", attributes, ...words);
    shell.append(element("div", "sw-panel", {}, this.words, this.list.el));
    this.addCommands(leave);
    shell.open({
      help: () => this.help(),
      sheets: this.tools ? [[this.tools.options, "options", "o"]] : [],
      fullScreenFrom: 570,
    });
    board.reset(head.film.data.layout);
    for (const trait of ["step", "_line", "_film", "_view", "_answered", "guess", "xray"]) {
      shell.watch(trait, () => head.follow());
    }
    shell.watch("_feedback", () => this.tellFeedback());
    board.el.addEventListener("blur", () => shell.describe(this.inWords));
    this.show();
  }

  private addCommands(leave?: () => void): void {
    const { head, shell, tools } = this;
    const { board, commands, notices } = shell;
    const back: Command[] = leave
      ? [{ label: "Back to the table", icon: "close", keys: ["escape"], place: 0, run: leave }]
      : [];
    const inAlternative = () => head.film.lineOf(head.id) > 0;
    const reading = (keys: string[], label: string, words: (key: string) => string): Command => ({
      keys,
      label,
      run: (key) => notices.announce(words(key)),
    });
    tools?.practice.addCommands();
    if (leave) shell.reserved = LEAVE_BUTTON_PX;
    commands.add("Keys", [
      {
        label: "Leave an alternative",
        keys: ["escape"],
        listens: inAlternative,
        run: () => head.leaveAlternative(),
      },
      ...back,
      ...this.transport.commands(this.timeline?.el),
      {
        label: "Switch between a move and its alternatives",
        keys: ["arrowup", "arrowdown"],
        run: (key) => head.sideways(key === "arrowup" ? -1 : 1),
      },
      ...(tools?.commands ?? []),
      reading(["l"], "Read the table aloud, with a screen reader", () => board.inWords),
      reading(["q"], "Read the move and its comment aloud", () => this.inWords),
      {
        ...reading([..."iswb", ...DIGITS], "Read the next pile, or that pile", (key) =>
          this.readPile(key),
        ),
        keysInWords: "I, S, W, B, 1 to 7",
      },
    ]);
  }

  private show(): void {
    const { board, root } = this.shell;
    const { film, id, asking } = this.head;
    const practice = this.tools?.practice.view;
    const trying = practice?.mode === "try";
    const piles = practice?.piles ?? film.scene(id);
    board.show(piles, practice?.order);
    root.dataset.mode = practice?.mode ?? "replay";
    if (this.title.textContent !== film.data.title) this.title.textContent = film.data.title;
    board.overlay.show(trying && practice.moves > 0 ? undefined : this.head.comment);
    this.commentary.show(piles);
    // Where both do not fit, a review opens at its headline, and then shows each comment.
    this.words.scrollTop = this.timeline && id !== this.opening ? this.commentary.el.offsetTop : 0;
    this.transport.show();
    this.timeline?.show();
    this.list.show(film, id, this.model.get("guess") ? film.frame(id).step : Infinity);
    this.tell(trying ? practice : undefined, asking);
    this.shell.commands.refresh();
    this.tools?.practice.show();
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
    this.shell.commands.refresh();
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

  /** There is no cursor among a replay's cards, so I goes through the piles in turn. */
  private readPile(key: string): string {
    const { piles } = this.shell.board;
    const named = piles.findIndex(({ place }) => place.key === key);
    if (named < 0 && key !== "i") return "";
    this.pileRead = named >= 0 ? named : (this.pileRead + 1) % piles.length;
    return `${piles[this.pileRead]?.label}.`;
  }

  /** All that a sighted reader takes in beside the cards. */
  private get inWords(): string {
    const { film, id, comment, asking } = this.head;
    const review: ReviewData | undefined = this.model.get("_review");
    const about = review ? [review.headline, review.summary] : [`${film.data.title}.`];
    const move = [`Move ${film.frame(id).step}.`, film.sentence(id), commentText(comment)];
    return [...about, ...move, asking && ASKING].filter(Boolean).join(" ");
  }

  private help(): Section[] {
    const sections: Section[] = [["Replay", READING]];
    if (this.timeline) sections.unshift(["Review", REVIEWING]);
    if (this.tools) sections.push(["Practice", PRACTISING]);
    return sections;
  }
}
