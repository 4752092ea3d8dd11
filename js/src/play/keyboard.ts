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
  ["/", "Type moves, such as 7s-8h. Esc goes back to the cards"],
  ["L", "Read the whole table aloud, with a screen reader"],
  ["I", "Read this pile aloud"],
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
  const say = (text = "") => hand.notices.announce(text);
  const spoken = (go: () => void) => () => {
    go();
    say(cursor.inWords);
  };
  const actions: Record<string, () => void> = {
    arrowleft: spoken(() => cursor.across(-1)),
    arrowright: spoken(() => cursor.across(1)),
    arrowup: spoken(() => cursor.along(-1, hand.held !== undefined)),
    arrowdown: spoken(() => cursor.along(1, hand.held !== undefined)),
    l: () => say(hand.board.inWords + (hand.held ? ` Holding the ${hand.held.name}.` : "")),
    i: () => say(`${cursor.spot?.pile.label}.`),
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
    if (!hand.held) say(cursor.inWords);
    else if (hand.held.pile !== pile && /\d/.test(key)) hand.move(hand.held, pile);
    else hand.putBack();
  };
}
