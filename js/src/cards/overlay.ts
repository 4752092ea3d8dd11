import { drawing, uniqueId } from "../dom";
import { CARD_HEIGHT, CARD_WIDTH, type Pointers } from "../types";
import type { Board } from "./board";
import type { Pile } from "./pile";

/** The highlights and arrows of a hint or a comment. */
export class Overlay {
  /** A sentence for each. */
  inWords = "";
  private pointers: Pointers = {};
  private lit: Element[] = [];
  private arrows: Element | undefined;
  private readonly head = uniqueId();

  constructor(private readonly board: Board) {}

  show(pointers: Pointers = {}): void {
    this.pointers = pointers;
    this.draw();
  }

  draw(): void {
    const { lit = [], piles = [], arrows = [] } = this.pointers;
    const cards = lit.flatMap(([pile, at]) => this.board.piles[pile]?.cards[at] ?? []);
    for (const node of this.lit) node.classList.remove("sw-lit");
    this.lit = cards.map(({ el }) => el);
    for (const node of this.lit) node.classList.add("sw-lit");
    const litPiles = this.board.piles.filter(({ el, place }) =>
      el.classList.toggle("sw-look", piles.includes(place.name)),
    );
    const ends = arrows.map(([x1, y1, x2, y2]) => [this.end(x1, y1), this.end(x2, y2)] as const);
    const said = ends.map(([from, to]) => `An arrow points from ${from.name} to ${to.name}.`);
    const names = [...cards, ...litPiles].map(({ name }) => name).join(", ");
    this.inWords = [...(names ? [`Highlighted: ${names}.`] : []), ...said].join(" ");
    this.arrows?.remove();
    if (ends.length === 0) return;
    const lines = ends
      .map(
        ([from, to]) =>
          `<line x1="${from.x}%" y1="${from.y}%" x2="${to.x}%" y2="${to.y}%"
          marker-end="url(#${this.head})"/>`,
      )
      .join("");
    const marker = `<marker id="${this.head}" orient="auto" refX="2.4" refY="2" markerWidth="4"
      markerHeight="4" overflow="visible"><path d="M0 0 4 2 0 4z"/></marker>`;
    this.arrows = drawing("sw-arrows", "", `${marker}<g class="sw-outline">${lines}</g>${lines}`);
    this.arrows.removeAttribute("aria-hidden");
    this.arrows.setAttribute("role", "img");
    this.arrows.setAttribute("aria-label", said.join(" "));
    this.board.el.append(this.arrows);
  }

  /** A point of the standard layout goes where its pile has. Percentages follow a resize. */
  private end(x: number, y: number): { name: string; x: number; y: number } {
    const { piles, layout } = this.board;
    const away = ({ place }: Pile) => {
      const beside =
        Math.abs(x - place.x - place.fansAcross / 2) > (CARD_WIDTH + place.fansAcross) / 2;
      return beside || y < place.y ? Infinity : y - place.y;
    };
    const pile = piles.reduce((best, each) => (away(each) < away(best) ? each : best));
    const { place, name, stretch } = pile;
    // An arrow meets a top card at its middle, and a covered one beside its index.
    const within = x === place.x ? CARD_HEIGHT / 2 : 0;
    return {
      name,
      x: (100 * (x - place.x + pile.x)) / layout.width,
      y: (100 * (y + (y - place.y - within) * (stretch - 1))) / layout.height,
    };
  }
}
