import { element, setNumbers } from "../dom";
import type { CardView, DeckArt, Layout, PileView } from "../types";
import { Card } from "./card";
import type { Deck } from "./deck";
import { type Fit, fanned, fit, type Size, tightestFan } from "./fit";
import { motionAllowed } from "./motion";
import { Overlay } from "./overlay";
import { Pile } from "./pile";

const DEAL_STEP_MS = 16;
const MOVE_STEP_MS = 130;
const LONGEST_SEQUENCE_MS = 2200;
const UNCOVER_MS = 90;
/** A stack's edges shift this far as it thins, which is not worth animating. */
const SETTLING = 1;
const FLYING = 100;

interface Departure {
  from: DOMRect;
  index: number;
  delay: number;
  /** A card that only shifts within its pile stays under the cards above it. */
  airborne: boolean;
}

/** Draws scenes, and animates the difference between one and the next. It knows no game. */
export class Board {
  readonly el = element("div", "sw-board", { tabindex: "0", role: "application" });
  piles: Pile[] = [];
  readonly overlay = new Overlay(this);
  private layout: Layout | undefined;
  private fitted: Fit | undefined;
  /** The longest column of this game so far, so that the cards do not swell and shrink. */
  private longestFan = 0;
  private size: Size = { width: 0, height: 0, upright: false };
  private readonly captions = element("div", "", { "aria-hidden": "true" });
  private scene: PileView[] = [];
  private readonly cards = new Map<number, Card>();

  constructor(
    readonly deck: Deck,
    signal: AbortSignal,
  ) {
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.el;
      if (width === 0) return;
      this.size = { width, height, upright: this.el.closest("[data-shape=tall]") !== null };
      this.rearrange();
    });
    observer.observe(this.el);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Pixels to a unit. */
  get scale(): number {
    return this.fitted?.scale ?? 1;
  }

  /** Clear the felt for another game. */
  reset(layout: Layout): void {
    this.cards.clear();
    this.piles = layout.places.map((at) => new Pile(this.deck, at));
    [this.layout, this.longestFan, this.scene] = [layout, 0, []];
    this.arrange();
    this.el.setAttribute("aria-label", `${layout.title}: the cards`);
    this.el.replaceChildren(...this.piles.map((pile) => pile.el), this.captions);
    this.overlay.show();
  }

  /** Give the same scene another look. */
  restyle(art: DeckArt): void {
    this.deck.art = art;
    for (const card of this.cards.values()) card.repaint();
    this.rearrange();
  }

  /** Every pile, and whatever is pointed at. */
  get inWords(): string {
    const piles = this.piles.map(({ label }) => `${label}.`);
    return [`${this.layout?.title}.`, ...piles, this.overlay.inWords].join(" ").trim();
  }

  /** Show a scene, the cards named in `order` moving one after another. Returns the wait in ms. */
  show(scene: PileView[], order: number[] = []): number {
    this.scene = scene;
    const longest = Math.max(
      ...this.piles.map(({ place }, number) =>
        place.fansDown ? tightestFan(scene[number]?.cards ?? []) : 0,
      ),
    );
    if (longest > this.longestFan) {
      this.longestFan = longest;
      this.arrange();
    }
    const views = this.fittedScene();
    const animated = this.cards.size > 0 && this.canAnimate();
    const step = Math.min(MOVE_STEP_MS, LONGEST_SEQUENCE_MS / Math.max(order.length, 1));
    const departures = new Map<Card, Departure>();
    const lying = this.piles.map((pile, number) => {
      let delay = 0; // cards above one that was played travel with it
      return (views[number]?.cards ?? []).map((view) => {
        const card = this.cards.get(view.id) ?? this.add(view, pile);
        if (order.includes(view.id)) delay = order.lastIndexOf(view.id) * step;
        if (!card.liesAt(pile, view, SETTLING)) {
          departures.set(card, this.departure(card, delay, card.pile !== pile));
        }
        return card;
      });
    });
    this.piles.forEach((pile, number) => {
      const view = views[number];
      if (view) pile.show(view, lying[number] ?? []);
    });
    for (const card of this.cards.values()) {
      card.showSide(animated ? (departures.get(card)?.delay ?? UNCOVER_MS) : null);
    }
    this.fly(departures, animated);
    return animated ? order.length * step : 0;
  }

  /** Show the first scene of a game by dealing it from the stock, row by row. */
  deal(views: PileView[]): void {
    this.show(views);
    const stock = this.piles.find((pile) => pile.place.turns);
    if (!stock || !this.canAnimate()) return;
    const from = stock.base.getBoundingClientRect();
    const dealt = [...this.cards.values()]
      .filter((card) => card.pile !== stock)
      .sort((a, b) => a.index - b.index);
    const departures = new Map<Card, Departure>();
    dealt.forEach((card, turn) => {
      departures.set(card, { from, index: 0, delay: turn * DEAL_STEP_MS, airborne: true });
      card.turnUp(turn * DEAL_STEP_MS + UNCOVER_MS);
    });
    this.fly(departures, true);
  }

  /** Let carried cards slide home. */
  release(cards: Card[]): void {
    const carried = cards.filter((card) => card.carried);
    this.fly(
      new Map(carried.map((card) => [card, this.departure(card, 0, true)])),
      this.canAnimate(),
    );
  }

  /** Whether the card belongs to the game now on the felt. */
  holds(card: Card): boolean {
    return this.cards.get(card.view.id) === card;
  }

  /** Put every card where it now belongs, at once. */
  private rearrange(): void {
    this.arrange();
    this.fittedScene().forEach((view, number) => {
      const pile = this.piles[number];
      pile?.show(view, pile.cards);
    });
    this.overlay.draw();
  }

  private arrange(): void {
    if (!this.layout) return;
    const { mirrored, stretch } = this.deck.art;
    const fitted = fit(this.layout, this.size, this.longestFan * stretch, mirrored);
    this.fitted = fitted;
    this.el.style.setProperty("--u", `${fitted.scale}px`);
    this.el.parentElement?.style.setProperty("--needs", String(fitted.needs));
    for (const [number, { x, y }] of fitted.spots.entries()) this.piles[number]?.moveTo(x, y);
    const captions = fitted.captions.map(({ text, x, y }) => {
      const node = element("span", "sw-caption", {}, text);
      setNumbers(node, { left: x, top: y });
      return node;
    });
    this.captions.replaceChildren(...captions);
  }

  private fittedScene(): PileView[] {
    const { fitted } = this;
    return this.scene.map((view, number) => {
      const pile = this.piles[number];
      if (!fitted || !pile?.place.fansDown) return view;
      return { ...view, cards: fanned(view.cards, pile.y, fitted, this.deck.art.stretch) };
    });
  }

  private canAnimate(): boolean {
    return motionAllowed() && this.el.clientWidth > 0;
  }

  private add(view: CardView, pile: Pile): Card {
    const card = new Card(this.deck, view, pile);
    this.cards.set(view.id, card);
    return card;
  }

  private departure(card: Card, delay: number, airborne: boolean): Departure {
    return { from: card.el.getBoundingClientRect(), index: card.index, delay, airborne };
  }

  private fly(departures: Map<Card, Departure>, animated: boolean): void {
    for (const card of departures.keys()) card.stop();
    if (animated) this.launch(departures);
    for (const pile of this.piles) pile.hideBuried();
  }

  private launch(departures: Map<Card, Departure>): void {
    // Measure every card before animating any, so that the page is laid out once.
    const flights = [...departures].map(([card, { from, index, delay, airborne }]) => {
      const to = card.el.getBoundingClientRect();
      const [dx, dy] = [from.x - to.x, from.y - to.y];
      const flyingAt = card.index + 1 + (airborne ? FLYING : 0);
      return { card, flight: { dx, dy, delay, waitingAt: index + 1, flyingAt } };
    });
    for (const { card, flight } of flights) card.glide(flight);
  }
}
