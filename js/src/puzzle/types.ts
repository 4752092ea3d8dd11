/** From widgets/puzzle_page.py and widgets/puzzle.py. */

import type { StockView } from "../board/stock-viewer";
import type { Arrow, PileView } from "../types";

export interface Prose {
  parts: [text: string, kind: "" | "cards" | "tip"][];
  spoken: string;
}

export type Result = "" | "missed" | "helped" | "first-try";

export interface PuzzleView {
  version: number;
  /** Changes whenever a puzzle is opened. */
  opening: number;
  number: number;
  results: Result[];
  warning: string;
  variant: string;
  kind: "move" | "tap" | "choose";
  phase: "trying" | "wrong" | "solved" | "solution";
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
  choices: (Prose & { mark: "" | "right" | "wrong" })[];
  /** Changes whenever the learner is told something. */
  remark: number;
  tone: "" | "good" | "bad" | "hint" | "plain";
  heading: string;
  words: Prose;
  /** The latest comment in the line being played out. */
  caption: Prose;
  tip: string[];
  hasHint: boolean;
  /** How many moves are still to be played out. */
  toPlay: number;
  stock: StockView;
  lit: [pile: number, index: number][];
  arrows: Arrow[];
  litPiles: string[];
}
