import { element, withSuitColours } from "../dom";
import type { Comment, PileView } from "../types";
import type { Playhead } from "./playhead";

export function commentText(comment: Comment | undefined): string {
  return comment?.parts.map((part) => part.text).join("") ?? "";
}

/** The words beside the table: the move, its comment and tips, and the ways to other lines. */
export class Commentary {
  readonly el = element("div", "sw-commentary");

  constructor(
    private readonly head: Playhead,
    private readonly focusBoard: () => void,
  ) {}

  show(piles: PileView[]): void {
    const { film, id, comment } = this.head;
    const { mark } = film.frame(id);
    const heading = element("div", "sw-move-name", {}, ...withSuitColours(film.name(id)));
    if (mark)
      heading.append(
        element("span", "sw-mark-sign", { "data-mark": mark }, film.data.marks[mark] ?? ""),
      );
    const parts = comment?.parts ?? [];
    const words = parts.map(({ text, cards, tip }) => {
      if (tip) return element("span", "sw-tip-name", {}, text);
      return cards ? element("b", "", {}, ...withSuitColours(text)) : text;
    });
    const tips = new Set(parts.flatMap(({ tip }) => tip ?? []));
    const hidden = piles.flatMap((pile) => pile.hidden || []);
    if (hidden.length > 0) hidden.unshift("Hidden cards, top first");
    if (this.el.matches(":focus-within")) this.focusBoard();
    this.el.replaceChildren(
      heading,
      element("div", "sw-comment", { dir: "auto" }, ...words),
      ...[...tips].map((tip) => element("div", "sw-tip", {}, tip)),
      this.otherLines(),
      element("div", "sw-hidden-cards", {}, ...withSuitColours(hidden.join("\n"))),
    );
  }

  private otherLines(): HTMLElement {
    const { head } = this;
    const { film, id } = head;
    const link = (label: string, act: () => void) => {
      const node = element(
        "button",
        "sw-move sw-link",
        { type: "button" },
        ...withSuitColours(label),
      );
      node.addEventListener("click", act);
      return node;
    };
    const links = film
      .siblings(id)
      .filter((other) => other !== id)
      .map((other) => link(`Instead: ${film.name(other)}`, () => head.jump(other)));
    for (const kept of film.onward(id) === undefined ? film.frame(id).next : []) {
      links.push(link(`Kept line: ${film.name(kept)}`, () => head.jump(kept)));
    }
    if (film.lineOf(id) > 0 && (film.lineOf(id) !== id || film.siblings(id).length === 1)) {
      links.push(link("Leave this alternative", () => head.leaveAlternative()));
    }
    return element("div", "sw-row", {}, ...links);
  }
}
