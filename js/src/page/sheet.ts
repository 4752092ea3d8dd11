import { element } from "../dom";
import { button, icon } from "./buttons";

/** A dialog over the page. The shell opens it and closes it. */
export class Sheet {
  readonly el: HTMLElement;
  readonly body = element("div", "sw-sheet-body");
  /** For refusals and waits, since a sheet hides the line above the cards. */
  readonly message = element("div", "sw-message");
  close: () => void = () => {};

  constructor(
    readonly name: string,
    title = name,
  ) {
    const close = button("", () => this.close(), `Close ${name.toLowerCase()}`);
    close.append(icon("close"));
    close.title = "Close (Esc)";
    const header = element("div", "sw-sheet-head", {}, heading(title), close);
    const attributes = { role: "dialog", "aria-label": name, tabindex: "0", hidden: "" };
    const className = `sw-sheet sw-${name.toLowerCase()}`;
    this.el = element("div", className, attributes, header, this.message, this.body);
  }

  get open(): boolean {
    return !this.el.hidden;
  }

  /** Called each time that it opens. */
  fill(): void {}
}

export function heading(text: string): HTMLElement {
  return element("div", "sw-heading", { role: "heading", "aria-level": "3" }, text);
}
