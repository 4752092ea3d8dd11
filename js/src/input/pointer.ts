import type { Card } from "../board/card";
import { dropTarget, type Point, type Spot, spotAt } from "../board/geometry";
import type { Pile } from "../board/pile";
import type { Hand } from "./hand";

const DRAG_THRESHOLD_PX = 6;
const DOUBLE_CLICK_MS = 450;
const DOUBLE_TAP_MS = 280;

interface Press {
  pointer: number;
  spot: Spot | undefined;
  /** From the board's corner, so that the cards keep up if the notebook scrolls. */
  start: Point;
  carried?: Card[];
}

/** Mouse, pen and touch. A drag stays in the page; only the drop goes to Python. */
export class Pointer {
  enabled = true;
  private press: Press | undefined;
  private over: Pile | undefined;
  private lastClick: { card: Card | undefined; time: number } | undefined;
  private lastTap: { pile: Pile; time: number } | undefined;

  constructor(
    private readonly hand: Hand,
    private readonly pointedAt: (spot: Spot) => void,
    signal: AbortSignal,
  ) {
    const { el } = hand.board;
    el.addEventListener("pointerdown", (event) => this.down(event), { signal });
    el.addEventListener("pointermove", (event) => this.moved(event), { signal });
    el.addEventListener("pointerup", (event) => this.up(event), { signal });
    el.addEventListener("lostpointercapture", (event) => this.lost(event), { signal });
    el.addEventListener("click", (event) => this.activated(event), { signal });
  }

  /** Give up a drag: the cards slide home. */
  cancel(): void {
    const carried = this.end();
    if (!carried) return;
    this.hand.hold();
    this.hand.board.release(carried);
  }

  /** After a new scene: a drag ends if its cards have moved. */
  refresh(): void {
    const { board } = this.hand;
    if (this.press?.carried?.some((card) => !card.carried || !board.holds(card))) this.cancel();
  }

  private down(event: PointerEvent): void {
    if (
      !this.enabled ||
      event.button !== 0 ||
      this.press ||
      (event.target as Element).closest("button")
    )
      return;
    const { board } = this.hand;
    event.preventDefault();
    board.el.focus({ preventScroll: true }); // or the next key would go to the notebook
    board.el.setPointerCapture(event.pointerId);
    const spot = spotAt(board, event);
    this.press = { pointer: event.pointerId, spot, start: this.onBoard(event) };
    if (spot) this.pointedAt(spot);
  }

  private moved(event: PointerEvent): void {
    const press = this.press;
    const card = press?.spot?.card;
    if (press?.pointer !== event.pointerId || card?.view.lift === undefined) return;
    const now = this.onBoard(event);
    const [dx, dy] = [now.x - press.start.x, now.y - press.start.y];
    if (!press.carried) {
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD_PX) return;
      press.carried = this.hand.group(card);
      this.hand.hold(card);
    }
    for (const each of press.carried) each.carry(dx, dy);
    const target = this.target(card, press.carried);
    this.markOver(target && this.hand.takes(card, target) ? target : undefined);
  }

  private up(event: PointerEvent): void {
    const press = this.press;
    if (press?.pointer !== event.pointerId) return;
    const card = press.spot?.card;
    if (!press.carried || !card) {
      this.end();
      const touch = event.pointerType === "touch";
      this.hand.inTurn(() => this.click(press.start, touch, event.timeStamp));
      return;
    }
    const target = this.target(card, press.carried);
    if (!target) {
      this.cancel();
      return;
    }
    this.end();
    this.hand.hold();
    this.hand.inTurn(() => this.hand.move(card, target));
  }

  private lost(event: PointerEvent): void {
    if (event.target === this.hand.board.el && this.press?.pointer === event.pointerId)
      this.cancel();
  }

  /** The spot is found only now: earlier gestures may have changed what lies there. */
  private click(point: Point, touch: boolean, time: number): void {
    const { hand, lastClick } = this;
    const corner = hand.board.el.getBoundingClientRect();
    const spot = spotAt(hand.board, { x: corner.x + point.x, y: corner.y + point.y });
    const card = spot?.pile.place.turns ? undefined : spot?.card;
    const { held } = hand;
    const again = lastClick?.card === card && time - (lastClick?.time ?? 0) < DOUBLE_CLICK_MS;
    const putsDown = held && spot && hand.takes(held, spot.pile);
    this.lastClick = again || putsDown ? undefined : { card, time };
    if (card?.view.face && hand.onPick) hand.onPick(card.view.face);
    else if (!spot || hand.onChoose) hand.putBack();
    else if (card && touch && !held) this.tap(card, time);
    else if (card && again) hand.move(card);
    else hand.choose(spot);
  }

  /** One tap is enough, so the second of a double tap must not send the card beneath. */
  private tap(card: Card, time: number): void {
    if (this.lastTap?.pile === card.pile && time - this.lastTap.time < DOUBLE_TAP_MS) return;
    this.lastTap = { pile: card.pile, time };
    this.hand.move(card);
  }

  /** Screen readers and voice control click a node with no pointer at all. */
  private activated(event: MouseEvent): void {
    const node = event.target as Node;
    const pile = this.hand.board.piles.find((each) => each.el.contains(node));
    if (!this.enabled || event.detail !== 0 || !pile) return;
    const card = pile.cards.find((each) => each.el.contains(node));
    this.pointedAt({ pile, card });
    this.hand.inTurn(() => this.hand.choose({ pile, card }));
  }

  private target(card: Card, carried: Card[]): Pile | undefined {
    const box = (carried[0] ?? card).el.getBoundingClientRect();
    const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    return dropTarget(this.hand.board, card.pile, centre, (pile) => this.hand.takes(card, pile));
  }

  private markOver(pile: Pile | undefined): void {
    this.over?.el.classList.remove("sw-over");
    this.over = pile;
    pile?.el.classList.add("sw-over");
  }

  private end(): Card[] | undefined {
    const carried = this.press?.carried;
    this.press = undefined;
    this.markOver(undefined);
    return carried;
  }

  private onBoard(point: Point): Point {
    const corner = this.hand.board.el.getBoundingClientRect();
    return { x: point.x - corner.x, y: point.y - corner.y };
  }
}
