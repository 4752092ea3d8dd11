import type { AnyModel } from "@anywidget/types";
import type { Gesture } from "../input/channel";
import { FINISH, Play, REDO, UNDO } from "../input/play";
import type { Command } from "../page/commands";
import type { Shell } from "../page/shell";
import type { TableView } from "../types";
import type { Playhead } from "./playhead";
import type { ReviewData } from "./timeline";

export type PracticeView = TableView & { mode: "try" | "guess"; at: number };

/** Lets the learner move the cards in a replay, to try a line or guess a move. Python judges. */
export class Practice {
  readonly play: Play;
  /** The frame just reached by a right guess. */
  guessed: number | undefined;
  private awaiting = false;
  /** A practice that a stopped kernel could not end. */
  private abandoned: PracticeView | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    private readonly head: Playhead,
  ) {
    this.play = new Play(
      model,
      shell,
      () => this.published?.version ?? 0,
      (result) => this.take(result),
    );
  }

  /** While cards can be moved, these take their keys from the replay's own commands. */
  addCommands(): void {
    const { play, head } = this;
    const { bar, commands } = this.shell;
    const trying = () => this.view?.mode === "try";
    const begun = () => Boolean(this.view?.moves);
    const inTrial = (action: string) => ({
      place: bar,
      shown: trying,
      listens: trying,
      run: play.sender(action),
    });
    // A retry's answers need the room until the game is won.
    const judged = () => this.model.get("_feedback")?.text && this.view?.outcome !== "won";
    const buttons: Command[] = [
      { ...inTrial("finish"), ...FINISH, shown: () => trying() && Boolean(this.view?.canFinish) },
      { ...inTrial("undo"), ...UNDO, enabled: begun },
      { ...REDO, listens: trying, run: play.sender("redo") },
      {
        ...inTrial("keep"),
        label: "Keep this line",
        icon: "keep",
        shown: () => trying() && !judged(),
        enabled: begun,
      },
      {
        ...inTrial("return"),
        label: "Return",
        icon: "close",
        keys: ["escape"],
        about: "Return to the replay",
        listens: () => trying() && !play.holding,
      },
      {
        label: "Show the move",
        icon: "xray",
        place: bar,
        shown: () => head.asking && !trying(),
        run: () => this.showAnswer(),
      },
    ];
    const cards = play.commands(
      () => false,
      () => this.view !== undefined,
    );
    commands.add("Keys while you try or guess", [...buttons, ...cards]);
  }

  /** The playable cards, if they belong to the position shown. */
  get view(): PracticeView | undefined {
    const view = this.published;
    return view?.at === this.head.id && (view.mode === "try" || this.head.asking)
      ? view
      : undefined;
  }

  start(): void {
    this.shell.focusBoard();
    this.play.request(
      this.view?.mode === "try" ? { action: "return" } : { action: "try", at: this.head.id },
    );
  }

  /** In a review: play from here, or from just before a marked move, and have each move judged. */
  retry(): void {
    if (!this.canRetry) return;
    const { head } = this;
    this.shell.focusBoard();
    const { parent, step, mark } = head.film.frame(head.id);
    const { marks }: ReviewData = this.model.get("_review");
    if (mark || marks.some((each) => each.step === step)) head.jump(Math.max(parent, 0));
    this.play.request({ action: "retry", at: head.id });
  }

  get canRetry(): boolean {
    return Boolean(this.model.get("_review")) && !this.view && !this.head.asking;
  }

  /** Call after the board is drawn. */
  show(): void {
    this.play.refresh(this.view !== undefined);
    this.bringPythonAlong();
  }

  private get published(): PracticeView | undefined {
    const view = this.model.get("_view");
    return view === this.abandoned ? undefined : view;
  }

  /** Ask for the cards of a question, or end a practice that the replay has stepped away from. */
  private bringPythonAlong(): void {
    if (this.awaiting || !this.due()) return;
    this.awaiting = true;
    this.play.inTurn(() => {
      const gesture = this.due(); // the replay may have moved on during the wait
      this.awaiting = gesture !== undefined;
      if (!gesture) return;
      this.play.send(gesture, ({ refusal }) => {
        this.awaiting = false;
        if (refusal && gesture.action === "return") this.abandoned = this.published;
        if (!refusal) this.bringPythonAlong();
      });
    });
  }

  private due(): Gesture | undefined {
    if (this.view) return undefined;
    if (this.head.asking) return { action: "guess", at: this.head.id };
    return this.published?.mode ? { action: "return" } : undefined;
  }

  private showAnswer(): void {
    const { film, id } = this.head;
    const { next } = film.frame(id);
    const good = next.find((each) => /^!+$/.test(film.frame(each).mark ?? ""));
    this.head.answer(good ?? next[0] ?? id);
  }

  private take(result: unknown): void {
    const { guessed, kept } = result as { guessed?: number; kept?: number };
    if (kept !== undefined) this.head.jump(kept);
    if (guessed === undefined) return;
    this.guessed = guessed;
    this.head.answer(guessed);
  }
}
