import type { Board } from "../board/board";
import type { Card } from "../board/card";
import type { Spot } from "../board/geometry";
import type { Pile } from "../board/pile";

/** The keyboard's place on the felt. Real focus stays on the board, so no move can lose it.
 * It is spoken by the live region: an active descendant would be announced again after each move. */
export class Cursor {
  private pile: Pile | undefined;
  private card: Card | undefined;
  private marked: HTMLElement | undefined;

  /** Told whenever it comes to a pile. */
  onPile: (pile: Pile) => void = () => {};

  constructor(private readonly board: Board) {}

  get spot(): Spot | undefined {
    return this.pile && { pile: this.pile, card: this.card };
  }

  /** The pile, or the card if it is further up a run. */
  get inWords(): string {
    const { pile, card } = this;
    return card && card !== pile?.top ? `${card.name}, in ${pile?.name}.` : `${pile?.label}.`;
  }

  go(pile: Pile | undefined, card?: Card): void {
    if (!pile) return;
    this.pile = pile;
    this.card = card && this.stops(pile).includes(card) ? card : pile.top;
    this.marked?.classList.remove("sw-cursor");
    this.marked = this.card?.el ?? pile.base;
    this.marked.classList.add("sw-cursor");
    this.onPile(pile);
  }

  /** After a new scene: rest on the top of the same pile. */
  refresh(): void {
    const { piles } = this.board;
    this.go(piles.find((pile) => pile === this.pile) ?? piles[0]);
  }

  /** To the next or previous pile, going round. Numbered piles come last, wherever they lie. */
  across(step: 1 | -1): void {
    const group = ({ place }: Pile) => Number(/\d/.test(place.key));
    const piles = this.board.piles.toSorted(
      (a, b) => group(a) - group(b) || a.y - b.y || a.x - b.x,
    );
    this.go(piles.at(((this.pile ? piles.indexOf(this.pile) : 0) + step) % piles.length));
  }

  /** Along a run unless `wholePiles`, and past its end to the nearest pile that way. */
  along(step: 1 | -1, wholePiles: boolean): void {
    if (!this.pile) return;
    const stops = wholePiles ? [] : this.stops(this.pile);
    const card = this.card && stops[stops.indexOf(this.card) + step];
    const [x, y] = [this.pile.x, this.pile.y];
    const away = (pile: Pile) => 3 * Math.abs(pile.x - x) + Math.abs(pile.y - y);
    const beyond = this.board.piles.filter((pile) => (pile.y - y) * step > 0);
    this.go(card ? this.pile : beyond.sort((a, b) => away(a) - away(b))[0], card);
  }

  /** One card for each different group that can be picked up. */
  private stops(pile: Pile): Card[] {
    return pile.cards.filter(
      ({ view }, index) =>
        view.lift !== undefined && view.lift !== pile.cards[index + 1]?.view.lift,
    );
  }
}
