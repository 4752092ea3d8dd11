// Written by `python -m tests.page_types` from views/*messages.py.

export const CARD_WIDTH = 100;

export const CARD_HEIGHT = 140;

/** A pile and an index in it; -1 in an empty pile. */
export type Spot = [number, number];

/** From one spot to another. */
export type Arrow = [number, number, number, number];

export interface DeckArt {
  signs: Record<string, string>;
  definitions: string;
  back: string;
  faces: Record<string, string>;
  names: Record<string, string>;
  marks: Record<string, string>;
  stretch: number;
  mirrored: boolean;
}

export interface Place {
  name: string;
  mark: string;
  key: string;
  alias: string;
  turns: boolean;
  fansAcross: number;
  fansDown: boolean;
}

/** One way to lay out the piles. The page chooses how far apart its columns stand. */
export interface Arrangement {
  columns: number;
  height: number;
  spots: [number, number][];
  captions: [string, number, number][];
}

/** The part of a game's table that never changes. */
export interface Layout {
  title: string;
  places: Place[];
  arrangements: Arrangement[];
}

export interface GameInfo {
  layout: Layout;
  help: string[];
}

export interface CardView {
  id: number;
  x: number;
  y: number;
  face?: string;
  covered?: boolean;
  xrayed?: boolean;
  lift?: number;
  to?: string[];
}

export interface PileView {
  label: string;
  count?: number;
  cards: CardView[];
  spent?: boolean;
  hidden?: string;
}

/** Cards that can be played. */
export interface PlayView {
  variant: string;
  number: string;
  piles: PileView[];
  order: number[];
  outcome: "playing" | "won" | "stuck";
  notice: string;
  spoken: string;
  moves: number;
  passes: string;
  score: string;
  seconds: number;
  clockStops: number;
  canRedo: boolean;
  canFinish: boolean;
}

export interface TableView extends PlayView {
  version: number;
  game: number;
  remark: string;
  warning: string;
  level: string;
  levelMeaning: string;
  barred: string[];
  isSetUp: boolean;
}

export interface DraftPile {
  title: string;
  contents: string;
  faceDown: number | null;
}

/** The panel with the pack of small cards. Empty while it is closed. */
export interface PackView {
  mode?: "set-up" | "puzzle" | "naming" | "following";
  placed?: Record<string, string>;
  piles?: DraftPile[];
  passes?: [number, number];
  isReal?: boolean;
  isPossible?: boolean;
  hasEarlier?: boolean;
  texts?: Record<string, string>;
  goals?: Record<string, string>;
  goal?: string;
  check?: "fair" | "faulty";
  remarks?: string[];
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
  keys: string;
  tone: AdviceTone;
  offer: Offer | null;
  piles: string[];
  arrows: Arrow[];
  followsMove: boolean;
  wait: number;
  dealing: string;
}

/** One card's move, or the turns of the stock that end a plan. */
export interface PlanStep {
  turns: string;
  move: string;
  card: string;
  labelled: boolean;
  arrow: Arrow;
  played: number;
}

export interface PlanView {
  key: string;
  title: string;
  share: number;
  chance: string;
  margin: number;
  marginShare: number;
  rank: "best" | "equal" | "worse";
  reason: string;
  steps: PlanStep[];
}

/** Empty while the panel is closed. */
export interface AnalysisView {
  place?: string;
  working?: boolean;
  chance?: string;
  caption?: string;
  plans?: PlanView[];
  words?: string;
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
  groups: string[][];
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
  moved: string;
  moves: number;
  won: boolean;
  canFinish: boolean;
  title: string;
  level: string;
  prompt: Prose;
  room: Prose;
  task: string;
  choices: Choice[];
  remark: number;
  tone: PuzzleTone;
  heading: string;
  words: Prose;
  tip: string[];
  hasHint: boolean;
  toPlay: number;
  stock: StockView;
  lit: Spot[];
  arrows: Arrow[];
  litPiles: string[];
}

export interface PuzzleView extends SittingView {
  version: number;
  opening: number;
  number: number;
  results: Result[];
  warning: string;
}

/** A lesson or an annotated game. */
export interface Stop {
  title: string;
  link: string;
  summary: string;
  length: string;
  score: string;
  state: "done" | "next" | "";
}

export interface PracticeOffer {
  title: string;
  text: string;
  offer: Offer | null;
}

export interface AssignedDeal {
  title: string;
  link: string;
  state: string;
  tone: "" | "done" | "ended";
}

export interface AssignmentView {
  title: string;
  summary: string;
  terms: string;
  deals: AssignedDeal[];
  puzzles: string;
  solved: boolean;
}

export interface HandedIn {
  file: TextFile;
  said: string;
}

export interface MapView {
  title: string;
  headline: string;
  share: number;
  lessons: Stop[];
  games: Stop[];
  practice: PracticeOffer;
  assignments: AssignmentView[];
  player: string;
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
  source: string;
  parts: CommentPart[];
  lit: Spot[];
  arrows: Arrow[];
  dashed: Arrow[];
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
  begins?: "alternative" | "kept";
  asks?: boolean;
  spoils?: boolean;
  foretells?: boolean;
  mark?: string;
  comment?: Comment;
}

export interface FilmPile {
  pile: PileView;
  cards: number[];
}

export interface Stretch {
  state: string;
  length: number;
}

export interface TimelineMark {
  step: number;
  until: number;
  sign: string;
  kind: string;
  turning: boolean;
  cost: number;
  better: PlanStep[];
}

/** What one move did to the chance. The two numbers are heights on the graph, from 0 to 1. */
export interface Swing {
  chosen: number;
  after: number;
  chance: string;
  words: string;
}

export interface ReviewView {
  headline: string;
  account: string;
  summary: string;
  measure: string;
  unit: string;
  scale: string[];
  opening: number;
  first: number;
  last: number;
  swings: Swing[];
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
  at: number;
  tried: string;
  name: string;
  cards: PlayView;
}

export interface ReplayView {
  version: number;
  practice: PracticeView | null;
  xray: boolean;
  answered: number[];
  remark: string;
  remarkAt: number;
  canPutBack: boolean;
  whereabouts: string;
  file: string;
}

export type RetryTone = AdviceTone | "asking" | "won";

export interface RetryFeedback {
  text: string;
  spoken: string;
  tone: RetryTone;
}
