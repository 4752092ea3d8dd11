// Written by `python -m tests.page_types` from views/messages.py.

export const CARD_WIDTH = 100;

export const CARD_HEIGHT = 140;

/** A pile and an index in it; -1 in an empty pile. */
export type Spot = [number, number];

/** Two spots. The first lies past the top of its pile if the card has just left. */
export type Arrow = [number, number, number, number];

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
  /** A column whose every card must be read, with no pile below it. The page fits it in. */
  fansDown: boolean;
}

/** One way to lay out the piles. The page chooses how far apart its columns stand. */
export interface Arrangement {
  columns: number;
  height: number;
  /** The column and y of each place. */
  spots: [number, number][];
  captions: [string, number, number][];
}

/** The part of a game's table that never changes. */
export interface Layout {
  title: string;
  places: Place[];
  /** The traditional one comes first. */
  arrangements: Arrangement[];
}

export interface GameInfo {
  layout: Layout;
  help: string[];
}

export interface CardView {
  /** Where the card lay in the deal; it lets the page follow a card, face up or down. */
  id: number;
  x: number;
  y: number;
  face?: string;
  covered?: boolean;
  /** Really face down. */
  xrayed?: boolean;
  /** If the card can be picked up: the index of the lowest card that travels with it. */
  lift?: number;
  /** The piles that would take it. */
  to?: string[];
}

export interface PileView {
  label: string;
  count?: number;
  cards: CardView[];
  /** Under x-ray: the cards that do not show, from the top down. */
  hidden?: string;
}

/** Cards that can be played. */
export interface PlayView {
  variant: string;
  /** The deal's, as text: it may be too large for JavaScript. */
  number: string;
  piles: PileView[];
  /** The cards that were played, in order, when one change holds several moves. */
  order: number[];
  outcome: "playing" | "won" | "stuck";
  notice: string;
  spoken: string;
  moves: number;
  passes: number;
  seconds: number;
  clockStops: number;
  canRedo: boolean;
  canFinish: boolean;
}

export interface TableView extends PlayView {
  version: number;
  /** Changes with each new deal. */
  game: number;
  /** How the game came to the table. */
  remark: string;
  /** Any trouble with saving it. */
  warning: string;
  /** Empty unless the deal was chosen for its level. */
  level: string;
  levelMeaning: string;
}

/** A button, and the action that it sends. */
export interface Offer {
  label: string;
  action: string;
}

export type AdviceTone = "plain" | "hint" | "working" | "good" | "bad" | "unsure" | "refusal";

/** What the table says in answer to the player, if `text` is not empty. */
export interface Advice {
  text: string;
  spoken: string;
  /** How to do it by keyboard. */
  keys: string;
  tone: AdviceTone;
  offer: Offer | null;
  /** The piles to light, by name. */
  piles: string[];
  arrows: Arrow[];
  /** It is spoken after the move that prompted it, not instead. */
  followsMove: boolean;
  /** While the coach is watched: the milliseconds until it plays. */
  wait: number;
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

export interface StockRow {
  title: string;
  /** The cards of each draw, such as "10♥", or "" if unseen. Only the last can be played. */
  groups: string[][];
  /** A card may be "top", "gained" or "lost". */
  marks: Record<string, string>;
  spoken: string;
}

/** Empty when the viewer is hidden. */
export interface StockView {
  rows?: StockRow[];
  summary?: string;
  spoken?: string;
}

/** In words, but `when` is ISO 8601. */
export interface HistoryEntry {
  row: number;
  game: string;
  deal: string;
  when: string;
  moves: string;
  result: string;
  title: string;
}

export interface HistoryPage {
  entries: HistoryEntry[];
  first: number;
  length: number;
  total: number;
  /** The row of the game on the table. */
  current: number | null;
  news: string;
}

export interface TextFile {
  name: string;
  text: string;
}

export interface Prose {
  parts: ([string, "" | "cards" | "tip"])[];
  spoken: string;
}

export interface Choice extends Prose {
  mark: "" | "right" | "wrong";
}

export type Result = "" | "missed" | "helped" | "first-try";

export type PuzzleKind = "move" | "tap" | "choose";

export type PuzzlePhase = "trying" | "wrong" | "solved" | "solution";

export type PuzzleTone = "" | "good" | "bad" | "hint" | "plain";

/** One puzzle, as the learner has it now. */
export interface SittingView {
  variant: string;
  kind: PuzzleKind;
  phase: PuzzlePhase;
  piles: PileView[];
  order: number[];
  /** What has just happened to the cards, in words. */
  moved: string;
  moves: number;
  won: boolean;
  canFinish: boolean;
  title: string;
  level: string;
  prompt: Prose;
  task: string;
  choices: Choice[];
  /** Changes whenever the learner is told something. */
  remark: number;
  tone: PuzzleTone;
  heading: string;
  words: Prose;
  /** The latest comment in the line being played out. */
  caption: Prose;
  tip: string[];
  hasHint: boolean;
  /** How many moves are still to be played out. */
  toPlay: number;
  stock: StockView;
  lit: Spot[];
  arrows: Arrow[];
  litPiles: string[];
}

export interface PuzzleView extends SittingView {
  version: number;
  /** Changes whenever a puzzle is opened. */
  opening: number;
  number: number;
  results: Result[];
  warning: string;
}

/** A lesson or an annotated game. */
export interface Stop {
  title: string;
  /** A relative address, which also names the lesson to Python. */
  link: string;
  summary: string;
  length: string;
  score: string;
  state: "done" | "next" | "";
}

export interface PracticeOffer {
  text: string;
  offer: Offer | null;
}

export interface MapView {
  title: string;
  headline: string;
  share: number;
  lessons: Stop[];
  games: Stop[];
  practice: PracticeOffer;
  warning: string;
}

export interface FootView {
  here: Stop;
  about: string;
  following: Stop | null;
  home: string | null;
  warning: string;
}

/** To a gesture. */
export interface Answer {
  id: string | null;
  version: number;
  refusal?: string;
  stale?: boolean;
  /** What the gesture asked for, if it asked for something. */
  result?: unknown;
}

/** A table is sent this with its first replay, so that it opens sooner. */
export interface ReplayCode {
  script: string;
  style: string;
}

export interface CommentPart {
  text: string;
  cards?: boolean;
  tip?: string;
}

export interface Comment {
  /** What Annotate offers to edit. */
  source: string;
  parts: CommentPart[];
  lit: Spot[];
  arrows: Arrow[];
}

/** A position and the move that led to it. Frames refer to each other by index. */
export interface Frame {
  parent: number;
  next: number[];
  step: number;
  piles: number[];
  move: string;
  said: string;
  draws?: boolean;
  /** Missing if it continues its parent's line. */
  begins?: "alternative" | "kept";
  /** Guess the move stops here. */
  asks?: boolean;
  /** The comment names an answer to that question. */
  spoils?: boolean;
  mark?: string;
  comment?: Comment;
}

export interface FilmPile {
  pile: PileView;
  /** The pile's, as indices into the film's. */
  cards: number[];
}

export interface Stretch {
  state: string;
  length: number;
}

export interface TimelineMark {
  step: number;
  sign: string;
  kind: string;
  turning: boolean;
}

export interface ReviewView {
  headline: string;
  /** The stretches in a sentence. */
  summary: string;
  opening: number;
  first: number;
  last: number;
  stretches: Stretch[];
  marks: TimelineMark[];
}

export interface FilmView {
  title: string;
  layout: Layout;
  marks: Record<string, string>;
  cards: CardView[];
  piles: FilmPile[];
  frames: Frame[];
  review: ReviewView | null;
}

export interface PracticeView {
  mode: "try" | "guess" | "retry";
  /** The frame that it began at. */
  at: number;
  tried: string;
  /** Of the last move tried. */
  name: string;
  cards: PlayView;
}

export interface ReplayView {
  version: number;
  practice: PracticeView | null;
  xray: boolean;
  /** The frames whose questions have been passed since guessing began. */
  answered: number[];
  remark: string;
  remarkAt: number;
  canPutBack: boolean;
  /** Where the notes are saved, if that needs saying. */
  whereabouts: string;
  /** The name of the game's file, while that lacks some of them. */
  file: string;
}

export type RetryTone = AdviceTone | "asking" | "won";

export interface RetryFeedback {
  text: string;
  spoken: string;
  tone: RetryTone;
}
