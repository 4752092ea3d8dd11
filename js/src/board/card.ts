import { element, inUnits, setAttribute } from "../dom";
import type { CardView } from "../types";
import type { Deck } from "./deck";
import { type Flight, flip, glide } from "./motion";
import type { Pile } from "./pile";

const CARRIED = 300;

/** One card's node, kept for the whole game so that it can glide from pile to pile. */
export class Card {
  readonly el: HTMLElement;
  index = 0;
  private side: HTMLElement;
  private face: string | undefined;
  private endGlide: (() => void) | undefined;
  private flipping: Animation[] = [];

  constructor(
    private readonly deck: Deck,
    public view: CardView,
    public pile: Pile,
  ) {
    this.side = deck.side(undefined);
    this.el = element("div", "sw-card", {}, this.side);
  }

  get name(): string {
    const { face, xrayed } = this.view;
    return face ? this.deck.name(face) + (xrayed ? ", face down" : "") : "face-down card";
  }

  /** Face up and not hidden under the cards above it. */
  get visible(): boolean {
    return this.view.face !== undefined && !this.view.covered;
  }

  liesAt(pile: Pile, view: CardView, slack = 0): boolean {
    return pile === this.pile && Math.hypot(view.x - this.view.x, view.y - this.view.y) <= slack;
  }

  lay(pile: Pile, index: number, view: CardView, below: CardView | undefined): void {
    [this.pile, this.index, this.view] = [pile, index, view];
    this.el.style.left = inUnits(view.x);
    this.el.style.top = inUnits(view.y);
    if (this.resting) this.el.style.zIndex = String(index + 1);
    // A stack of shadows would add up to black, so only its lowest edge has one.
    const stacked = below !== undefined && view.x === below.x && view.y <= below.y;
    this.el.classList.toggle("sw-stacked", stacked);
    this.el.classList.toggle("sw-movable", view.lift !== undefined);
    this.el.classList.toggle("sw-xrayed", view.xrayed === true);
    const role = view.lift === undefined ? "img" : "button";
    setAttribute(this.el, "data-card", this.visible ? view.face : undefined);
    setAttribute(this.el, "role", this.visible ? role : undefined);
    setAttribute(this.el, "aria-label", this.visible ? this.name : undefined);
    setAttribute(this.el, "aria-hidden", this.visible ? undefined : "true");
  }

  /** Show the side that the view asks for, turning over after `delay` unless that is null. */
  showSide(delay: number | null): void {
    if (this.face === this.view.face) return;
    for (const animation of this.flipping) animation.cancel();
    const old = this.side;
    this.face = this.view.face;
    this.side = this.deck.side(this.face);
    if (delay === null) {
      this.el.replaceChildren(this.side);
    } else {
      this.el.replaceChildren(old, this.side);
      this.flipping = flip(old, this.side, delay);
    }
  }

  /** After a change of deck. */
  repaint(): void {
    this.side = this.deck.side(this.face);
    this.el.replaceChildren(this.side);
  }

  /** Show the back again, and turn it up after `delay`. */
  turnUp(delay: number): void {
    if (this.face === undefined) return;
    this.face = undefined;
    this.side = this.deck.side(undefined);
    this.showSide(delay);
  }

  /** Follow the pointer, this far from home. */
  carry(dx: number, dy: number): void {
    this.stop();
    this.el.classList.add("sw-carried");
    this.el.style.zIndex = String(CARRIED + this.index);
    this.el.style.translate = `${dx}px ${dy}px`;
  }

  get carried(): boolean {
    return this.el.classList.contains("sw-carried");
  }

  get resting(): boolean {
    return !this.endGlide && !this.carried;
  }

  /** Rest at home at once. */
  stop(): void {
    this.endGlide?.();
    this.endGlide = undefined;
    this.el.style.zIndex = String(this.index + 1);
    this.el.classList.remove("sw-carried");
    this.el.style.translate = "";
  }

  glide(flight: Flight): void {
    this.endGlide = glide(this.el, flight, () => this.stop());
  }
}
