import type { AnyModel } from "@anywidget/types";
import type { Comment, PracticeView, ReplayView } from "../types";
import { Film } from "./film";

const REPORT_STEP_MS = 100;

/** Where the replay stands. It lives in the traits `step` and `_line`, so Python can move it. */
export class Playhead {
  film: Film;
  private moving = false;
  /** Kept out of the model, where Python's echo of an earlier step would overwrite it. */
  private unreported: Record<string, unknown> = {};
  private reporter: number | undefined;

  constructor(
    private readonly model: AnyModel,
    private readonly changed: () => void,
  ) {
    this.film = new Film(model.get("_film"));
  }

  get line(): number[] {
    const head: number = this.get("_line");
    return this.film.line(this.film.data.frames[head] ? head : 0);
  }

  /** The place in `line`. */
  get index(): number {
    const index = this.get("step") - this.film.frame(0).step;
    return Math.max(0, Math.min(index, this.line.length - 1));
  }

  get id(): number {
    return this.line[this.index] ?? 0;
  }

  /** Whether the learner must choose the next move before going on. */
  get asking(): boolean {
    return this.asks(this.id);
  }

  /** Whether a question is still open anywhere, which a review's findings might answer. */
  get guessing(): boolean {
    return this.model.get("guess") && this.film.data.frames.some((_, id) => this.asks(id));
  }

  /** What Python adds to the film. A saved page has none. */
  get view(): ReplayView | undefined {
    return this.model.get("_view");
  }

  /** The playable cards, if they belong to the position shown. */
  get practice(): PracticeView | undefined {
    const practice = this.view?.practice;
    return practice?.at === this.id && (practice.mode !== "guess" || this.asking)
      ? practice
      : undefined;
  }

  /** What Python has to say of the position shown. */
  get remark(): string {
    return this.view?.remarkAt === this.id ? this.view.remark : "";
  }

  /** The comment to show: none, if it gives away a move to guess or the cards have moved on. */
  get comment(): Comment | undefined {
    const { comment, spoils, foretells } = this.film.frame(this.id);
    const tells = (spoils && this.asking) || (foretells && this.guessing);
    return tells || this.practice?.tried ? undefined : comment;
  }

  get canAdvance(): boolean {
    return this.index < this.line.length - 1 && !this.asking;
  }

  /** Call when a trait has changed. */
  follow(): void {
    if (this.film.data !== this.model.get("_film")) this.film = new Film(this.model.get("_film"));
    if (!this.moving) this.changed();
  }

  /** Go to any frame. */
  jump(id: number): void {
    this.set(this.place(id));
  }

  /** Go along the line, stopping at a question on the way. A slider stays on the line it shows. */
  seek(index: number, keepLine = false): void {
    const { line } = this;
    const target = Math.max(0, Math.min(index, line.length - 1));
    const id = line.slice(this.index, target).find((at) => this.asks(at)) ?? line[target] ?? 0;
    if (keepLine) this.set({ step: this.film.frame(id).step });
    else this.jump(id);
  }

  /** The place in `line` of the next comment or mark, or -1. */
  nextNote(): number {
    const { film, index } = this;
    return this.line.findIndex(
      (id, at) => at > index && (film.frame(id).comment || film.frame(id).mark),
    );
  }

  /** To another move from the same position. */
  sideways(by: 1 | -1): void {
    const siblings = this.film.siblings(this.id);
    this.jump(siblings.at((siblings.indexOf(this.id) + by) % siblings.length) ?? this.id);
  }

  /** Back to the move that this alternative replaces. */
  leaveAlternative(): void {
    if (this.film.lineOf(this.id) > 0) this.jump(this.film.replaced(this.id));
  }

  toggleGuessing(): void {
    this.set({ guess: !this.model.get("guess") });
  }

  private place(id: number): Record<string, number> {
    return { _line: this.film.lineOf(id), step: this.film.frame(id).step };
  }

  private asks(id: number): boolean {
    return Boolean(
      this.model.get("guess") && this.film.frame(id).asks && !this.view?.answered.includes(id),
    );
  }

  private get(trait: "step" | "_line"): number {
    return ((this.unreported[trait] ?? this.model.get(trait)) as number | undefined) ?? 0;
  }

  private set(traits: Record<string, unknown>): void {
    Object.assign(this.unreported, traits);
    // A step is painted before Python hears of it, and a run of steps is reported now and then.
    const onlyStepped = !("guess" in traits || this.view?.practice || this.asking);
    if (onlyStepped) this.reporter ??= setTimeout(() => this.report(), REPORT_STEP_MS);
    else this.report();
    this.changed();
  }

  /** Python must know the place before it is sent a gesture. */
  report(): void {
    if (Object.keys(this.unreported).length === 0) return;
    clearTimeout(this.reporter);
    this.reporter = undefined;
    this.moving = true;
    for (const [name, value] of Object.entries(this.unreported)) this.model.set(name, value);
    this.moving = false;
    this.unreported = {};
    try {
      this.model.save_changes();
    } catch {
      // Stepping needs no kernel.
    }
  }
}
