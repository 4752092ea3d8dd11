import type { AnyModel } from "@anywidget/types";
import { element } from "../dom";
import { DIGITS } from "../input/play";
import { ANALYSIS_HELP } from "../page/analysis";
import type { Command } from "../page/commands";
import type { Section } from "../page/help";
import { Shell } from "../page/shell";
import type { PlanStep, RetryFeedback } from "../types";
import { Commentary, commentText } from "./commentary";
import { MoveList } from "./move-list";
import { Playhead } from "./playhead";
import { Timeline } from "./timeline";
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
  "Try it from here lets you play on from any position. Keep this line adds it beside the game.",
  "Retry from here judges and keeps each move that you make. It starts before a marked move.",
  "Guess the move stops before each key move and lets you choose.",
  "X-ray shows the cards that the player could not see.",
  "Notes and kept lines are saved as you make them.",
];
const REVIEWING = [
  "The graph shows your chance of winning, or in Vegas the cards to expect up, on what you could " +
    "see. A solid bar is what a choice cost, and a dotted line is what the turn of a card did.",
  "The band under it shows how long the game could be won, with every card known.",
  "Press the graph to go to a move. On it, Page Up and Page Down go to the marked moves, where " +
    "numbered arrows show any better plan.",
  "The marks judge a move only on the cards that you could see.",
];
const LEAVE_BUTTON_PX = 170;

/** Fill `host` with a replay. Inside a table, `leave` goes back to it. */
export function openReplay(model: AnyModel, host: HTMLElement, leave?: () => void): Shell {
  const shell = new Shell(model, host, "replay", "Solitaire replay");
  shell.root.classList.add("sw-replay");
  new ReplayPage(model, shell, leave);
  return shell;
}

/** Shows the playhead's frame, or the learner's own cards while they practise. */
class ReplayPage {
  private readonly head: Playhead;
  private readonly transport: Transport;
  private readonly commentary: Commentary;
  private readonly list: MoveList;
  private readonly tools: Tools | undefined;
  private readonly timeline: Timeline | undefined;
  private readonly title = element("div", "sw-title", { dir: "auto" });
  private readonly words: HTMLElement;
  private readonly opening: number;
  private scene: unknown;
  /** The one chosen in the analysis. */
  private plan: PlanStep[] | undefined;
  private told = "";
  /** The feedback that was spoken with the position, which a later one may begin with. */
  private heard = "";
  private pileRead = -1;

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    leave?: () => void,
  ) {
    const { board, focusBoard } = shell;
    const head = new Playhead(model, () => this.show());
    const pause = () => this.transport.pause();
    const { review } = head.film.data;
    this.head = head;
    this.opening = head.id;
    this.transport = new Transport(head, shell);
    this.commentary = new Commentary(head, focusBoard);
    this.list = new MoveList((id) => {
      pause();
      focusBoard();
      head.jump(id);
    });
    const draw = (steps: PlanStep[] | undefined) => {
      this.plan = steps;
      this.point();
    };
    // A saved page has none.
    this.tools = head.view && new Tools(model, shell, head, pause, draw, Boolean(leave));
    this.timeline = review ? new Timeline(head, review, pause, focusBoard) : undefined;
    const editor = this.tools?.editor.el ?? "";
    const words = [
      this.timeline?.findings.el ?? this.title,
      editor,
      this.commentary.el,
      this.tools?.notes ?? "",
    ];
    const attributes = { role: "group", "aria-label": "Comment", tabindex: "0" };
    this.words = element("div", "sw-words", attributes, ...words);
    const side = element("div", "sw-panel", {}, this.words, this.list.el);
    if (this.timeline) {
      this.words.append(this.timeline.findings.inWords);
      this.words.after(this.timeline.findings.list);
      shell.append(this.timeline.el);
    }
    shell.append(side);
    this.addCommands(leave);
    shell.open({
      help: () => this.help(),
      sheets: this.tools ? [[this.tools.options, "options", "o"]] : [],
      fullScreenFrom: 570,
    });
    board.reset(head.film.data.layout);
    for (const trait of ["step", "_line", "_film", "_view", "guess"]) {
      shell.watch(trait, () => head.follow());
    }
    shell.watch("_feedback", () => this.tellFeedback());
    board.el.addEventListener("blur", () => shell.describe(this.inWords));
    this.show();
  }

  private addCommands(leave?: () => void): void {
    const { head, shell, tools } = this;
    const { board, commands, notices } = shell;
    const run = () => leave && tools?.editor.finish(leave);
    const back: Command[] = leave
      ? [{ label: "Back to the table", icon: "close", keys: ["escape"], place: 0, run }]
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
      ...this.transport.commands(),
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
    const { film, id, practice, view } = this.head;
    const { tools } = this;
    const piles = practice?.cards.piles ?? film.scene(id);
    // Several traits change at once, and a second drawing would cut the first's motion short.
    const scene = practice ?? film.frame(id);
    if (scene !== this.scene) board.show(piles, practice?.cards.order);
    this.scene = scene;
    root.dataset.mode = tools?.practice.playing ? "try" : (practice?.mode ?? "replay");
    if (this.title.textContent !== film.data.title) this.title.textContent = film.data.title;
    this.commentary.show(piles);
    // Where both do not fit, a review opens at its headline, and then shows each comment.
    this.words.scrollTop = this.timeline && id !== this.opening ? this.commentary.el.offsetTop : 0;
    this.transport.show();
    this.timeline?.show();
    this.list.show(film, id, this.model.get("guess") ? film.frame(id).step : Infinity);
    this.tell();
    tools?.analysis.show();
    this.point();
    if (tools) tools.whereabouts.textContent = view?.whereabouts ?? "";
    this.shell.commands.refresh();
    tools?.practice.play.refresh(practice !== undefined);
    // A change under the focus would be spoken on top of the move.
    if (!board.el.matches(":focus")) this.shell.describe(this.inWords);
  }

  /** A plan takes the place of a comment's pointers, but for those to worse moves. */
  private point(): void {
    const { comment } = this.head;
    const plan = this.tools?.analysis.open ? this.plan : this.timeline?.better;
    this.shell.board.overlay.show(plan ? { dashed: comment?.dashed ?? [], plan } : comment);
  }

  /** In a retry, what Python makes of the last move. It comes in its own time. */
  private get feedback(): RetryFeedback | undefined {
    return this.head.practice?.mode === "retry" ? this.model.get("_feedback") : undefined;
  }

  private tellFeedback(): void {
    const { feedback } = this;
    if (!feedback) return;
    this.shell.notices.stand(feedback.text, feedback.tone);
    // The other tones come with a position, and are spoken with it.
    const late = !["working", "asking", "won"].includes(feedback.tone);
    if (late) this.shell.notices.announce(feedback.spoken.replace(this.heard, ""), true);
  }

  /** One notice and one announcement for each position, however often it is drawn. */
  private tell(): void {
    const { film, id, asking, remark, practice, view } = this.head;
    const trial = this.tools?.practice.playing ? practice?.cards : undefined;
    const { notices } = this.shell;
    const topic = `${id} ${asking} ${trial && view?.version} ${remark}`;
    if (topic === this.told) return;
    const lead = remark && `${remark} `;
    const parts = [film.sentence(id), this.timeline?.effect, commentText(this.head.comment)];
    let spoken = lead + parts.filter(Boolean).join(" ");
    if (film.siblings(id).length > 1 && !asking)
      spoken = `${spoken.trim()} Down arrow: another move from the same position.`;
    const { feedback } = this;
    if (trial && feedback) {
      notices.stand(feedback.text, feedback.tone);
      this.heard = feedback.tone === "working" ? "" : feedback.spoken;
      spoken = `${trial.moves ? trial.spoken : ""} ${this.heard}`;
    } else if (trial) {
      notices.stand(trial.notice || TRYING, trial.outcome === "playing" ? "plain" : trial.outcome);
      spoken = `${trial.spoken || TRYING} ${trial.notice}`;
    } else if (asking) {
      notices.stand(lead + ASKING, "asking");
      spoken += ` ${ASKING}`;
    } else {
      notices.stand(remark || film.frame(id).said, remark ? "good" : "plain");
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
    const { film, id, comment, asking, guessing } = this.head;
    const { review } = film.data;
    const about =
      review && !guessing
        ? [review.headline, review.account, review.summary]
        : [`${film.data.title}.`];
    const move = [
      `Move ${film.frame(id).step}.`,
      film.sentence(id),
      this.timeline?.effect,
      commentText(comment),
    ];
    return [...about, ...move, asking && ASKING].filter(Boolean).join(" ");
  }

  private help(): Section[] {
    const sections: Section[] = [["Replay", READING]];
    if (this.timeline) sections.unshift(["Review", REVIEWING]);
    if (this.tools) sections.push(["Practice", PRACTISING], ANALYSIS_HELP);
    return sections;
  }
}
