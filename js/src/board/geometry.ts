/** What lies at a point. Cards count where they rest, so a card in flight is never in the way. */

import { CARD_HEIGHT, CARD_WIDTH } from "../types";
import type { Board } from "./board";
import type { Card } from "./card";
import type { Pile } from "./pile";

export interface Point {
  x: number;
  y: number;
}

export interface Spot {
  pile: Pile;
  card?: Card | undefined;
}

/** How far, in units, a card's centre may be from a pile's and still count as dropped on it.
 * Both are less than a card's width, so a drop square on one column never goes to the next. */
const LEGAL_REACH = 96;
const OTHER_REACH = 75;
/** The felt just below a pile belongs to it. */
const APRON = 40;

/** A point of the window, in units from a pile's top left corner. */
function within(board: Board, pile: Pile, point: Point): Point {
  const origin = pile.base.getBoundingClientRect();
  return { x: (point.x - origin.x) / board.scale, y: (point.y - origin.y) / board.scale };
}

function covers(corner: Point, point: Point, apron = 0): boolean {
  const [x, y] = [point.x - corner.x, point.y - corner.y];
  return x >= 0 && x <= CARD_WIDTH && y >= 0 && y <= CARD_HEIGHT + apron;
}

export function spotAt(board: Board, point: Point): Spot | undefined {
  let below: Spot | undefined;
  for (const pile of board.piles) {
    const local = within(board, pile, point);
    const card = pile.cards.findLast((each) => covers(each.view, local));
    // The edges of a stack belong to its top card.
    if (card) return { pile, card: card.view.y > (pile.top?.view.y ?? 0) ? pile.top : card };
    if (covers({ x: 0, y: 0 }, local)) return { pile };
    if (pile.top && covers(pile.top.view, local, APRON)) below = { pile };
  }
  return below;
}

function distance(board: Board, pile: Pile, centre: Point): number {
  const { x, y } = within(board, pile, centre);
  const last = pile.top?.view ?? { x: 0, y: 0 };
  const outside = (value: number, from: number, length: number) =>
    Math.max(from - value, 0, value - from - length);
  return Math.hypot(
    outside(x, CARD_WIDTH / 2, last.x),
    outside(y, CARD_HEIGHT / 2, last.y + APRON),
  );
}

/** Where a card with its centre here is meant to go: a pile that takes it wins a close call. */
export function dropTarget(
  board: Board,
  home: Pile,
  centre: Point,
  takes: (pile: Pile) => boolean,
): Pile | undefined {
  const ranked = board.piles
    .map((pile) => ({ pile, away: distance(board, pile, centre) }))
    .sort((a, b) => a.away - b.away);
  const nearest = ranked[0];
  if (!nearest || nearest.pile === home) return undefined;
  const legal = ranked.find(({ pile, away }) => away < LEGAL_REACH && takes(pile));
  return legal?.pile ?? (nearest.away < OTHER_REACH ? nearest.pile : undefined);
}
