import { element, setAttribute, setNumbers } from "../dom";
import type { PileView, Place } from "../types";
import type { Card } from "./card";
import type { Deck } from "./deck";

/** A pile's node: its place on the felt, its cards and its count. */
export class Pile {
  readonly el: HTMLElement;
  /** The outline under the cards; it stands for the pile when no card shows. */
  readonly base: HTMLElement;
  cards: Card[] = [];
  label = "";
  private readonly count = element("span", "sw-count", { "aria-hidden": "true" });

  constructor(
    deck: Deck,
    id: string,
    readonly place: Place,
  ) {
    this.base = element("div", "sw-base", { id, role: "button" }, deck.mark(place.mark));
    const ring = element("div", "sw-ring");
    const attributes = { "data-pile": place.name, role: "group" };
    this.el = element("div", "sw-pile", attributes, this.base, ring, this.count);
    this.el.classList.toggle("sw-turns", place.turns);
    setNumbers(this.el, { left: place.x, top: place.y });
  }

  get top(): Card | undefined {
    return this.cards.at(-1);
  }

  show(view: PileView, cards: Card[]): void {
    this.cards = cards;
    cards.forEach((card, index) => {
      card.lay(this, index, view.cards[index] ?? card.view, view.cards[index - 1]);
      if (card.el.parentNode !== this.el)
        this.el.insertBefore(card.el, cards[index - 1]?.el.nextSibling ?? this.base.nextSibling);
    });
    setNumbers(this.el, { "last-x": this.top?.view.x ?? 0, "last-y": this.top?.view.y ?? 0 });
    this.count.textContent = String(view.count ?? "");
    this.label = view.label;
    const standsForPile = !this.top?.visible;
    setAttribute(this.el, "aria-label", standsForPile ? undefined : view.label);
    setAttribute(this.base, "aria-label", view.label);
    setAttribute(this.base, "aria-hidden", standsForPile ? undefined : "true");
  }
}
