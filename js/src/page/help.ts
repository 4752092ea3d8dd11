import { element } from "../dom";
import type { Commands } from "./commands";
import { heading, Sheet } from "./sheet";

export type Section = [heading: string, points: string[]];

const LEAVING = "Tab leaves the cards. No other key reaches the notebook.";

/** How to use the page, and the keys of its commands. */
export class Help extends Sheet {
  constructor(
    private readonly sections: () => Section[],
    private readonly commands: Commands,
  ) {
    super("Help");
  }

  override fill(): void {
    const part = (role: string, ...children: (Node | string)[]) =>
      element("div", `sw-${role}`, { role }, ...children);
    const section = (title: string, items: (Node | string)[][]) => [
      heading(title),
      part("list", ...items.map((item) => part("listitem", ...item))),
    ];
    const prose = this.sections().flatMap(([title, points]) =>
      section(
        title,
        points.map((point) => [point]),
      ),
    );
    const keys = [...this.commands.keyList].flatMap(([title, rows]) =>
      section(
        title,
        rows.map(([key, meaning]) => [element("span", "sw-key", {}, key), meaning]),
      ),
    );
    this.body.replaceChildren(
      element("div", "sw-prose", {}, ...prose),
      element("div", "sw-keys", {}, ...keys, element("div", "sw-aside", {}, LEAVING)),
    );
  }
}
