import type { Board } from "../board/board";
import type { Card } from "../board/card";
import type { Spot } from "../board/geometry";
import { shake } from "../board/motion";
import type { Pile } from "../board/pile";
import { setAttribute } from "../dom";
import type { Notices } from "../page/notices";
import type { Answered, Channel, Gesture } from "./channel";

/** The card in the player's hand, and the moves made with it. Every input device ends up here. */
export class Hand {
  held: Card | undefined;
  /** While it is set, only a drag moves a card, and choosing a pile calls this instead. */
  onChoose: (() => void) | undefined;
  /** While it is set, a click on a card that shows names it to this, and moves nothing. */
  onPick: ((face: string) => void) | undefined;
  private marked: Card[] = [];

  constructor(
    readonly board: Board,
    private readonly channel: Channel,
    readonly notices: Notices,
    private readonly onResult?: (result: unknown) => void,
  ) {}

  inTurn(task: () => void): void {
    this.channel.inTurn(task);
  }

  /** The cards that travel with this one, lowest first. */
  group(card: Card): Card[] {
    return card.pile.cards.slice(card.view.lift ?? card.index);
  }

  takes(card: Card, pile: Pile): boolean {
    const { name, alias } = pile.place;
    return this.targets(card).some(({ place }) =>
      alias ? place.alias === alias : place.name === name,
    );
  }

  /** Pick a card up and light its targets, or with no card put everything down. */
  hold(card?: Card): void {
    this.held = card;
    for (const each of this.marked) setAttribute(each.el, "aria-pressed", undefined);
    this.marked = card ? this.group(card) : [];
    for (const each of this.marked) setAttribute(each.el, "aria-pressed", "true");
    const targets = card ? this.targets(card) : [];
    for (const pile of this.board.piles) {
      pile.el.classList.toggle("sw-target", targets.includes(pile));
    }
  }

  /** A click, or Enter: turn the stock, pick up, put down or put back. */
  choose({ pile, card }: Spot): void {
    const held = this.held;
    if (this.onChoose) this.onChoose();
    else if (pile.place.turns) this.request({ action: "move" });
    else if (held && held.pile !== pile) this.move(held, pile);
    else if (held && (!card || card.view.lift === held.view.lift)) this.putBack();
    else if (card?.view.lift !== undefined) this.pickUp(card);
    else if (card) this.move(card);
  }

  /** Move a card to a pile, or to its obvious place. Python says why not. */
  move(card: Card, to?: Pile): void {
    const cards = this.group(card);
    if (!this.board.holds(card)) return;
    if (card.view.face === undefined || card.view.xrayed) {
      this.hold();
      this.board.release(cards);
      this.notices.refuse("That card is face down. Move the cards on top of it first.");
      return;
    }
    const target: Record<string, string> = to ? { to: to.place.alias || to.place.name } : {};
    this.request({ action: "move", card: card.view.face, ...target }, ({ refusal }) => {
      if (refusal && !card.carried) shake(card.el);
      if (this.held !== card) this.board.release(cards);
    });
  }

  /** Send any gesture, and show the reason if it is refused. Call it only in turn. */
  request(gesture: Gesture, after?: Answered): void {
    if (!this.held?.carried) this.hold(); // a later drag may have begun already
    this.channel.send(gesture, (answer) => {
      if (answer.refusal) this.notices.refuse(answer.refusal);
      after?.(answer);
      if (answer.result) this.onResult?.(answer.result);
    });
  }

  putBack(): void {
    if (this.held) this.notices.announce(`Put back the ${this.held.name}.`);
    this.hold();
  }

  /** After a new scene: a card still being dragged stays in hand, with its new targets. */
  refresh(): void {
    this.hold(this.held?.carried && this.board.holds(this.held) ? this.held : undefined);
  }

  private pickUp(card: Card): void {
    this.hold(card);
    const names = this.targets(card).map((pile) => pile.name);
    const fits = names.length > 0 ? `It fits ${names.join(", ")}.` : "It fits nowhere yet.";
    this.notices.announce(`Holding the ${card.name}. ${fits}`);
  }

  private targets(card: Card): Pile[] {
    return this.board.piles.filter((pile) => card.view.to?.includes(pile.place.name));
  }
}
