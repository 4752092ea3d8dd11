import { element } from "../dom";
import { button } from "./buttons";
import { Sheet } from "./sheet";

export type KeyList = [keys: string, meaning: string][];
export type Section = [heading: string, points: string[]];

/** The rules and the keys, on a sheet over the felt. */
export class Help extends Sheet {
  constructor(focusBoard: () => void) {
    super("Help", "", focusBoard);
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
    this.raise();
  }
}
