import { element } from "../dom";
import { button, reveal } from "../page/buttons";
import type { Frame } from "../types";
import type { Playhead } from "./playhead";
import type { Practice } from "./practice";

const SYNTAX = "[7s] highlights a card, [7s-8h] draws an arrow, #reveal cites a tip.";

/** Writes the comment and mark of one move. It keeps to that move while the replay steps. */
export class Editor {
  readonly el: HTMLElement;
  private readonly heading = element("b");
  private readonly text = element("textarea", "sw-field", {
    "aria-label": "Your comment",
    placeholder: SYNTAX,
    rows: "4",
  });
  private readonly mark = element("select", "sw-field", { "aria-label": "Mark" });
  private move = { at: 0, tried: "" };
  private saved = "";

  constructor(
    private readonly practice: Practice,
    private readonly focusBoard: () => void,
    private readonly afterSave: () => void,
  ) {
    const save = button("Save", () => this.save());
    const cancel = button("Cancel", () => this.close());
    const row = element("div", "sw-row", {}, this.mark, element("div", "sw-row", {}, save, cancel));
    this.el = element(
      "div",
      "sw-editor",
      { role: "group", "aria-label": "Annotate" },
      this.heading,
      this.text,
      row,
    );
    this.el.hidden = true;
    this.el.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      // Only Cancel throws away what has been typed.
      if (this.draft === this.saved) this.close();
      else focusBoard();
    });
  }

  /** Save what has been typed, if anything, and only then go on. */
  finish(next: () => void): void {
    if (!this.el.hidden && this.draft !== this.saved) this.save(next);
    else next();
  }

  /** On the move that is on screen, which may be one that is being tried. */
  open(head: Playhead): void {
    const isOnIt = this.move.at === head.id && this.move.tried === (head.practice?.tried ?? "");
    if (isOnIt && !this.el.hidden) this.text.focus();
    else this.finish(() => this.fill(head));
  }

  private save(next?: () => void): void {
    const note = { comment: this.text.value.trim(), mark: this.mark.value };
    this.practice.request({ action: "annotate", ...this.move, ...note }, ({ refusal }) => {
      if (refusal) return;
      this.close();
      (next ?? this.afterSave)();
    });
  }

  private fill({ film, id, practice }: Playhead): void {
    const tried = practice?.tried ?? "";
    const { comment, mark, step }: Partial<Frame> = tried ? {} : film.frame(id);
    const marks = Object.entries(film.data.marks).map(
      ([sign, name]) => new Option(`${sign} ${name}`, sign),
    );
    this.move = { at: id, tried };
    this.heading.textContent = `Note on: ${tried ? practice?.name : film.name(id)}`;
    this.text.value = comment?.source ?? "";
    this.mark.replaceChildren(new Option("No mark", ""), ...marks);
    this.mark.value = mark ?? "";
    this.mark.hidden = step === 0;
    this.saved = this.draft;
    this.el.hidden = false;
    this.text.focus();
  }

  private get draft(): string {
    return `${this.mark.value} ${this.text.value}`;
  }

  private close(): void {
    reveal(this.el, false, this.focusBoard);
  }
}
