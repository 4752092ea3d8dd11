import type { Cursor } from "./cursor";
import type { Hand } from "./hand";

export const PLAY_KEYS: [keys: string, meaning: string][] = [
  ["← →", "Go to the next pile"],
  ["↑ ↓", "Go along a run, or to the pile above or below"],
  ["Enter or Space", "Pick a card up, put it down, or draw from the stock"],
  ["1 to 7", "Go to that pile, and put down the card you are holding"],
  ["S, W, B", "Go to the stock (pack), the waste (working pile) or the beehive"],
  ["D", "Draw, or turn the waste over"],
  ["F", "Send the card to its obvious place, a foundation first"],
  ["Esc", "Put the card back"],
];

/** The gesture that each of these keys sends. */
export const COMMAND_KEYS: Record<string, string> = {
  u: "undo",
  z: "undo",
  "ctrl+z": "undo",
  y: "redo",
  "ctrl+y": "redo",
  "ctrl+shift+z": "redo",
  a: "finish",
};

/** What a key does to the cards, if anything. */
export function cardKey(key: string, hand: Hand, cursor: Cursor): (() => void) | undefined {
  const choose = () => cursor.spot && hand.choose(cursor.spot);
  const actions: Record<string, () => void> = {
    arrowleft: () => cursor.across(-1),
    arrowright: () => cursor.across(1),
    arrowup: () => cursor.along(-1, hand.held !== undefined),
    arrowdown: () => cursor.along(1, hand.held !== undefined),
    enter: choose,
    " ": choose,
    escape: () => hand.putBack(),
    d: () => hand.request({ action: "move" }),
    f: () => {
      const card = hand.held ?? cursor.spot?.card;
      if (card && !card.pile.place.turns) hand.move(card);
    },
  };
  const pile = hand.board.piles.find(({ place }) => place.key === key);
  if (!pile) return actions[key];
  return () => {
    cursor.go(pile);
    if (hand.held && hand.held.pile !== pile && /\d/.test(key)) hand.move(hand.held, pile);
    else hand.putBack();
  };
}
