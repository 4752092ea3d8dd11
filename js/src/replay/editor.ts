import { element } from "../dom";
import type { Play } from "../input/play";
import { button, reveal } from "../page/buttons";
import type { Film } from "./film";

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
  private at = 0;
  private saved = "";

  constructor(
    play: Play,
    private readonly focusBoard: () => void,
  ) {
    const save = button("Save", () => {
      const note = { comment: this.text.value.trim(), mark: this.mark.value };
      play.request(
        { action: "annotate", at: this.at, ...note },
        ({ refusal }) => refusal || this.close(),
      );
    });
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

  open(film: Film, id: number): void {
    if (this.el.hidden) {
      const { comment, mark, step } = film.frame(id);
      const marks = Object.entries(film.data.marks).map(
        ([sign, name]) => new Option(`${sign} ${name}`, sign),
      );
      this.at = id;
      this.heading.textContent = `Note on: ${film.name(id)}`;
      this.text.value = comment?.source ?? "";
      this.mark.replaceChildren(new Option("No mark", ""), ...marks);
      this.mark.value = mark ?? "";
      this.mark.hidden = step === 0;
      this.saved = this.draft;
      this.el.hidden = false;
    }
    this.text.focus();
  }

  private get draft(): string {
    return `${this.mark.value} ${this.text.value}`;
  }

  private close(): void {
    reveal(this.el, false, this.focusBoard);
  }
}
