import { drawing, uniqueId } from "../dom";
import { aloud } from "../page/aloud";
import { type Arrow, CARD_HEIGHT, CARD_WIDTH, type PlanStep, type Spot } from "../types";
import type { Board } from "./board";
import { planArrows } from "./plan-arrows";

/** What a hint or a comment points at. */
export interface Pointers {
  lit?: Spot[];
  /** By name. */
  piles?: string[];
  arrows?: Arrow[];
  dashed?: Arrow[];
  plan?: PlanStep[] | undefined;
}

/** The highlights and arrows of a hint, a comment or a plan. */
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
    const { lit = [], piles = [], arrows = [], dashed = [], plan = [] } = this.pointers;
    const cards = lit.flatMap(([pile, at]) => this.board.piles[pile]?.cards[at] ?? []);
    for (const node of this.lit) node.classList.remove("sw-lit");
    this.lit = cards.map(({ el }) => el);
    for (const node of this.lit) node.classList.add("sw-lit");
    const litPiles = this.board.piles.filter(({ el, place }) =>
      el.classList.toggle("sw-look", piles.includes(place.name)),
    );
    const said: string[] = [];
    const plain = (list: Arrow[], opening: string) => {
      let lines = "";
      for (const [a, at, b, on] of list) {
        const [from, to] = [this.end(a, at), this.end(b, on)];
        said.push(`${opening} arrow points from ${from.name} to ${to.name}.`);
        lines += `<line x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}"/>`;
      }
      return lines;
    };
    const drawn = (lines: string, kind: string) => {
      const id = this.head + kind;
      const marker =
        `<marker id="${id}" orient="auto" refX="2.4" refY="2" markerWidth="4" ` +
        'markerHeight="4" overflow="visible"><path d="M0 0 4 2 0 4z"/></marker>';
      const outline = `<g class="sw-outline">${lines}</g>`;
      return lines && `<g class="${kind}" marker-end="url(#${id})">${marker}${outline}${lines}</g>`;
    };
    let markup = drawn(plain(dashed, "A dashed"), "sw-dashed") + drawn(plain(arrows, "An"), "");
    const numbered = planArrows(plan, (pile, at) => this.end(pile, at), this.board.scale);
    markup += drawn(numbered.lines, "sw-planned") + numbered.badges;
    said.push(...numbered.said.map(aloud));
    const names = [...cards, ...litPiles].map(({ name }) => name).join(", ");
    this.inWords = [...(names ? [`Highlighted: ${names}.`] : []), ...said].join(" ");
    this.arrows?.remove();
    if (!markup) return;
    this.arrows = drawing("sw-arrows", "", markup);
    this.arrows.removeAttribute("aria-hidden");
    this.arrows.setAttribute("role", "img");
    this.arrows.setAttribute("aria-label", said.join(" "));
    this.board.el.append(this.arrows);
  }

  /** In pixels: the middle of a top card or an empty place. A covered one is met by its index. */
  private end(number: number, index: number): { name: string; x: number; y: number } {
    const { piles, scale } = this.board;
    const pile = piles[number];
    if (!pile) return { name: "", x: 0, y: 0 };
    const [card, above] = [pile.cards[index], pile.cards[index + 1]?.view];
    let { x, y } = card?.view ?? { x: 0, y: 0 };
    if (card && above && above.y > y) [x, y] = [x + 0.75 * CARD_WIDTH, (y + above.y) / 2];
    else if (card && above && above.x > x) [x, y] = [(x + above.x) / 2, y + CARD_HEIGHT / 2];
    else [x, y] = [x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2];
    return { name: pile.name, x: (pile.x + x) * scale, y: (pile.y + y) * scale };
  }
}
