import { element } from "../dom";
import { button, reveal } from "./buttons";

export type KeyList = [keys: string, meaning: string][];
export type Section = [heading: string, points: string[]];

/** The rules and the keys, on a sheet over the felt. */
export class Help {
  readonly el = element("div", "sw-help", { role: "dialog", "aria-label": "Help", tabindex: "0" });

  constructor(private readonly focusBoard: () => void) {
    this.el.hidden = true;
  }

  get open(): boolean {
    return !this.el.hidden;
  }

  show(sections: Section[], keys: KeyList): void {
    const part = (role: string, ...children: (Node | string)[]) =>
      element("div", `sw-${role}`, { role }, ...children);
    const section = (title: string, items: HTMLElement[]) => [
      element("div", "sw-heading", { role: "heading", "aria-level": "3" }, title),
      part("list", ...items),
    ];
    const prose = sections.flatMap(([title, points]) =>
      section(
        title,
        points.map((point) => part("listitem", point)),
      ),
    );
    const rows = keys.map(([key, meaning]) =>
      part("listitem", element("span", "sw-key", {}, key), element("span", "", {}, meaning)),
    );
    this.el.replaceChildren(
      button("close", "Close help", () => this.close(), "Esc"),
      element("div", "sw-prose", {}, ...prose),
      element("div", "sw-keys", {}, ...section("Keys", rows)),
    );
    this.el.hidden = false;
    this.cover(true);
    this.el.focus({ preventScroll: true });
  }

  close(): void {
    this.cover(false);
    reveal(this.el, false, this.focusBoard);
  }

  /** What lies under the sheet is out of reach of Tab and of screen readers. */
  private cover(covered: boolean): void {
    for (const node of this.el.parentElement?.children ?? []) {
      if (node !== this.el) node.toggleAttribute("inert", covered);
    }
  }
}
