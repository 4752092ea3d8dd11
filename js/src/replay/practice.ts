import type { AnyModel } from "@anywidget/types";
import { button, enable, reveal } from "../chrome/buttons";
import type { Shell } from "../chrome/shell";
import { element } from "../dom";
import { Controls } from "../play/controls";
import { COMMAND_KEYS } from "../play/keyboard";
import type { Gesture, TableView } from "../types";
import type { Playhead } from "./playhead";
import type { ReviewData } from "./timeline";

export type PracticeView = TableView & { mode: "try" | "guess"; at: number };

/** Lets the learner move the cards in a replay, to try a line or guess a move. Python judges. */
export class Practice {
  readonly el: HTMLElement;
  readonly controls: Controls;
  /** The frame just reached by a right guess. */
  guessed: number | undefined;
  private readonly undo: HTMLElement;
  private readonly keep: HTMLElement;
  private readonly back: HTMLElement;
  private readonly giveUp: HTMLElement;
  private readonly finish: HTMLElement;
  private readonly again: HTMLElement;
  private awaiting = false;
  /** A practice that a stopped kernel could not end. */
  private abandoned: PracticeView | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly shell: Shell,
    private readonly head: Playhead,
  ) {
    this.controls = new Controls(
      model,
      shell,
      () => this.published?.version ?? 0,
      (result) => this.take(result),
    );
    const send = (action: string) => () => this.controls.request({ action });
    this.undo = button("undo", "Undo", send("undo"), "U");
    this.keep = button("keep", "Keep this line", send("keep"));
    this.back = button("close", "Return", send("return"), "Esc");
    this.giveUp = button("xray", "Show the move", () => this.showAnswer());
    this.finish = button("finish", "Finish", send("finish"), "A");
    this.again = button("restart", "Retry from here", () => this.retry(), "R");
    const buttons = [this.again, this.finish, this.undo, this.keep, this.back, this.giveUp];
    this.el = element("div", "sw-practice", {}, ...buttons);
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
    this.controls.request(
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
    this.controls.request({ action: "retry", at: head.id });
  }

  private get canRetry(): boolean {
    return Boolean(this.model.get("_review")) && !this.view && !this.head.asking;
  }

  /** Call after the board is drawn. */
  show(): void {
    const { view, head } = this;
    const trying = view?.mode === "try";
    const focusBoard = () => this.shell.focusBoard();
    for (const node of [this.undo, this.back]) reveal(node, trying, focusBoard);
    // A retry's answers need the room until the game is won.
    const judged = this.model.get("_feedback")?.text && view?.outcome !== "won";
    reveal(this.keep, trying && !judged, focusBoard);
    reveal(this.finish, trying && view.canFinish, focusBoard);
    reveal(this.again, this.canRetry, focusBoard);
    for (const node of [this.undo, this.keep]) enable(node, (view?.moves ?? 0) > 0);
    reveal(this.giveUp, head.asking && !trying, focusBoard);
    this.controls.refresh(view !== undefined);
    this.bringPythonAlong();
  }

  press(key: string): boolean {
    const { view, controls } = this;
    if (!view) return false;
    const action = key === "escape" && !controls.holding ? "return" : COMMAND_KEYS[key];
    if (!action || view.mode !== "try") return controls.press(key);
    controls.request({ action });
    return true;
  }

  private get published(): PracticeView | undefined {
    const view = this.model.get("_view");
    return view === this.abandoned ? undefined : view;
  }

  /** Ask for the cards of a question, or end a practice that the replay has stepped away from. */
  private bringPythonAlong(): void {
    if (this.awaiting || !this.due()) return;
    this.awaiting = true;
    this.controls.inTurn(() => {
      const gesture = this.due(); // the replay may have moved on during the wait
      this.awaiting = gesture !== undefined;
      if (!gesture) return;
      this.controls.send(gesture, ({ refusal }) => {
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
