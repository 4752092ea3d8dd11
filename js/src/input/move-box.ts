import { element, uniqueId } from "../dom";
import type { Hand } from "./hand";

const EXAMPLES = "7s-8h, Ah-f, Ks-3, d for new cards, r to turn over. Enter plays, Esc leaves.";

/** Takes moves in the notation. It shows only while it has the focus, and is no tab stop. */
export class MoveBox {
  readonly el: HTMLElement;
  /** What to say when no move can be made. */
  whyNot = "No card can be moved now.";
  private readonly input: HTMLInputElement;
  private enabled = true;

  constructor(
    private readonly hand: Hand,
    focusBoard: () => void,
  ) {
    const id = uniqueId();
    this.input = element("input", "sw-field", {
      "aria-describedby": id,
      tabindex: "-1",
      size: "7",
      placeholder: "7s-8h",
      title: EXAMPLES,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const label = element("label", "", {}, "Type a move ", this.input);
    const examples = element("span", "sw-unseen", { id }, EXAMPLES);
    this.el = element("div", "sw-move-box", {}, label, examples);
    this.input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.submit();
      if (event.key !== "Escape") return;
      event.stopPropagation();
      focusBoard();
    });
    this.input.addEventListener("blur", () => this.enable(this.enabled));
  }

  get focused(): boolean {
    return this.input.matches(":focus");
  }

  /** It keeps the focus regardless: keys typed ahead must not become shortcuts. */
  enable(enabled: boolean): void {
    this.enabled = enabled;
    this.el.hidden = !enabled && !this.focused;
  }

  /** Even before the cards can be played, since Python may be about to say that they can. */
  open(): void {
    this.el.hidden = false;
    this.input.focus();
    this.input.select();
    this.hand.inTurn(() => this.enabled || this.refuse());
  }

  private refuse(): void {
    this.hand.notices.refuse(`${this.whyNot} Esc leaves the box.`);
  }

  private submit(): void {
    const { hand, input } = this;
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    hand.inTurn(() => {
      if (!this.enabled) return this.refuse();
      hand.request({ action: "move", text }, ({ refusal }) => {
        if (!refusal || input.value || !this.focused) return;
        input.value = text; // to mend, or to type over
        input.select();
      });
    });
  }
}
