import { element } from "../dom";
import { button, reveal } from "./buttons";

/** A dialog over the felt. */
export class Sheet {
  readonly el: HTMLElement;

  constructor(
    private readonly name: string,
    className: string,
    private readonly focusBoard: () => void,
  ) {
    const attributes = { role: "dialog", "aria-label": name, tabindex: "0", hidden: "" };
    this.el = element("div", `sw-help ${className}`, attributes);
  }

  get open(): boolean {
    return !this.el.hidden;
  }

  close(): void {
    if (this.open) this.cover(false);
  }

  protected raise(): void {
    this.cover(true);
    this.el.focus({ preventScroll: true });
  }

  protected header(title: string): HTMLElement {
    return element(
      "div",
      "sw-strip",
      {},
      element("div", "sw-heading", { role: "heading", "aria-level": "3" }, title),
      button("close", `Close ${this.name.toLowerCase()}`, () => this.close(), "Esc"),
    );
  }

  /** What lies under the sheet is out of reach of Tab and of screen readers. */
  private cover(covered: boolean): void {
    for (const node of this.el.parentElement?.children ?? []) {
      if (node !== this.el) node.toggleAttribute("inert", covered);
    }
    reveal(this.el, covered, this.focusBoard);
  }
}
