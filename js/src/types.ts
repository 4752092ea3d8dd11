/** What Python sends. Lengths are in units of which a card is 100 wide and 140 tall. */

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;

export interface DeckArt {
  /** What each sign in the markup stands for. */
  signs: Record<string, string>;
  definitions: string;
  back: string;
  faces: Record<string, string>;
  names: Record<string, string>;
  marks: Record<string, string>;
  /** How much further apart the cards of a column lie. */
  stretch: number;
  mirrored: boolean;
}

export interface Place {
  name: string;
  mark: string;
  key: string;
  /** Piles that share an alias are one target: the card decides among them. */
  alias: string;
  /** A click turns this pile rather than picking from it. */
  turns: boolean;
  /** How far to the right its cards can spread. */
  fansAcross: number;
  /** A column with no pile below it, whose fan the page fits in. */
  fansDown: boolean;
}

/** One way to lay out the piles. */
export interface Arrangement {
  columns: number;
  height: number;
  /** One for each place. */
  spots: [column: number, y: number][];
  captions: [text: string, column: number, y: number][];
}

export interface Layout {
  title: string;
  places: Place[];
  /** The traditional one comes first. */
  arrangements: [Arrangement, ...Arrangement[]];
}

export interface CardView {
  id: number;
  x: number;
  y: number;
  face?: string;
  covered?: boolean;
  /** Really face down. */
  xrayed?: boolean;
  /** If the card can be picked up: the index of the lowest card that travels with it. */
  lift?: number;
  to?: string[];
}

export interface PileView {
  label: string;
  count?: number;
  cards: CardView[];
  /** Under x-ray: the cards that do not show. */
  hidden?: string;
}

/** From one card to another. The first lies past the top of its pile if it has just left. */
export type Arrow = [pile: number, index: number, toPile: number, toIndex: number];

/** What a hint or a comment points at. */
export interface Pointers {
  lit?: [pile: number, index: number][];
  /** By name. */
  piles?: string[];
  arrows?: Arrow[];
}

export interface GameInfo {
  layout: Layout;
  help: string[];
}

export interface TableView {
  version: number;
  /** Changes with each new deal. */
  game: number;
  variant: string;
  number: string;
  piles: PileView[];
  /** The cards that were played, in order, when one change holds several moves. */
  order: number[];
  outcome: "playing" | "won" | "stuck";
  notice: string;
  /** How the game came to the table, and any trouble with saving it. */
  remark: string;
  warning: string;
  /** Empty unless the deal was chosen for its level. */
  level: string;
  levelMeaning: string;
  spoken: string;
  moves: number;
  passes: number;
  seconds: number;
  clockStops: number;
  canRedo: boolean;
  canFinish: boolean;
}

export type AdviceTone = "plain" | "hint" | "working" | "good" | "bad" | "unsure" | "refusal";

/** What the table says in answer to the player, if `text` is not empty. */
export interface Advice {
  text: string;
  spoken: string;
  /** How to do it by keyboard. */
  keys: string;
  tone: AdviceTone;
  /** The piles to light, by name. */
  piles: string[];
  arrows: Arrow[];
  /** It is spoken after the move that prompted it, not instead. */
  followsMove: boolean;
  /** While the coach is watched: the milliseconds until it plays. */
  wait: number;
  offer: { label: string; action: string } | null;
  /** The game of which a deal is being looked for. */
  dealing: string;
}

export interface Option {
  name: string;
  title: string;
  about: string;
  choices: string[];
  chosen: number;
  applies: boolean;
}

export type Gesture = { action: string } & Record<string, string | number | boolean>;

/** Called with Python's answer to a gesture. */
export type Answered = (answer: Pick<Answer, "refusal" | "result">) => void;

export interface Answer {
  id: string;
  version: number;
  refusal?: string;
  stale?: boolean;
  /** What the gesture asked for, if it asked for something. */
  result?: unknown;
}
