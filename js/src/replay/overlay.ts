import type { Board } from "../cards/board";
import { drawing, uniqueId } from "../dom";
import type { Layout } from "../types";
import type { Comment } from "./film";

/** A comment's highlights and arrows, on the cards. */
export class Overlay {
  private lit: Element[] = [];
  private arrows: Element | undefined;
  private readonly head = uniqueId();

  constructor(
    private readonly board: Board,
    private readonly layout: Layout,
  ) {}

  show(comment: Comment | undefined): void {
    for (const node of this.lit) node.classList.remove("sw-lit");
    this.lit =
      comment?.lit.flatMap(([pile, at]) => this.board.piles[pile]?.cards[at]?.el ?? []) ?? [];
    for (const node of this.lit) node.classList.add("sw-lit");
    this.arrows?.remove();
    if (!comment?.arrows.length) return;
    // In percentages, the arrows follow the board as it is resized.
    const across = (x: number) => `${(100 * x) / this.layout.width}%`;
    const down = (y: number) => `${(100 * y) / this.layout.height}%`;
    const lines = comment.arrows
      .map(
        ([x1, y1, x2, y2]) =>
          `<line x1="${across(x1)}" y1="${down(y1)}" x2="${across(x2)}" y2="${down(y2)}"
          marker-end="url(#${this.head})"/>`,
      )
      .join("");
    const marker = `<marker id="${this.head}" orient="auto" refX="2.4" refY="2" markerWidth="4"
      markerHeight="4" overflow="visible"><path d="M0 0 4 2 0 4z"/></marker>`;
    this.arrows = drawing("sw-arrows", "", `${marker}<g class="sw-outline">${lines}</g>${lines}`);
    this.board.el.append(this.arrows);
  }
}
