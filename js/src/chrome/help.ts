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
    const heading = (text: string) => element("h3", "", {}, text);
    const prose = sections.flatMap(([title, points]) => [
      heading(title),
      element("ul", "", {}, ...points.map((point) => element("li", "", {}, point))),
    ]);
    const rows = keys.flatMap(([key, meaning]) => [
      element("dt", "", {}, element("kbd", "", {}, key)),
      element("dd", "", {}, meaning),
    ]);
    this.el.replaceChildren(
      button("close", "Close help", () => this.close(), "Esc"),
      element("section", "", {}, ...prose),
      element("section", "", {}, heading("Keys"), element("dl", "", {}, ...rows)),
    );
    this.el.hidden = false;
    this.el.focus({ preventScroll: true });
  }

  close(): void {
    reveal(this.el, false, this.focusBoard);
  }
}
