import { element, inUnits, setAttribute, setNumbers } from "../dom";
import { CARD_HEIGHT, CARD_WIDTH, type PileView, type Place } from "../types";
import type { Card } from "./card";
import type { Deck } from "./deck";

/** A pile's node: its place on the felt, its cards and its count. */
export class Pile {
  readonly el: HTMLElement;
  /** The outline under the cards; it stands for the pile when no card shows. */
  readonly base: HTMLElement;
  cards: Card[] = [];
  label = "";
  /** Its top left corner on the felt. */
  x = 0;
  y = 0;
  private readonly count = element("span", "sw-count", { "aria-hidden": "true" });

  constructor(
    deck: Deck,
    readonly place: Place,
  ) {
    this.base = element("div", "sw-base", { role: "button" }, deck.mark(place.mark));
    const ring = element("div", "sw-ring");
    const attributes = { "data-pile": place.name, role: "group" };
    this.el = element("div", "sw-pile", attributes, this.base, ring, this.count);
    this.el.classList.toggle("sw-turns", place.turns);
  }

  get name(): string {
    return this.label.split(":")[0] ?? "";
  }

  moveTo(x: number, y: number): void {
    [this.x, this.y] = [x, y];
    setNumbers(this.el, { left: x, top: y });
  }

  get top(): Card | undefined {
    return this.cards.at(-1);
  }

  /** Spare the browser the cards that lie exactly under a resting one, other than the top card. */
  hideBuried(): void {
    this.cards.forEach((card, index) => {
      const above = this.cards[index + 1];
      const buried =
        index > 0 && above?.resting && above !== this.top && card.liesAt(this, above.view);
      card.el.classList.toggle("sw-buried", Boolean(buried && card.resting));
    });
  }

  show(view: PileView, cards: Card[]): void {
    this.cards = cards;
    cards.forEach((card, index) => {
      card.lay(this, index, view.cards[index] ?? card.view, view.cards[index - 1]);
      if (card.el.parentNode !== this.el)
        this.el.insertBefore(card.el, cards[index - 1]?.el.nextSibling ?? this.base.nextSibling);
    });
    this.el.style.width = inUnits(CARD_WIDTH + (this.top?.view.x ?? 0));
    this.el.style.height = inUnits(CARD_HEIGHT + (this.top?.view.y ?? 0));
    const count = String(view.count ?? "");
    if (this.count.textContent !== count) this.count.textContent = count;
    this.label = view.label;
    this.el.classList.toggle("sw-spent", view.spent === true);
    const standsForPile = !this.top?.visible;
    setAttribute(this.el, "aria-label", standsForPile ? undefined : view.label);
    setAttribute(this.base, "aria-label", view.label);
    setAttribute(this.base, "aria-hidden", standsForPile ? undefined : "true");
  }
}
