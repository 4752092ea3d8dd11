import type { Arrow, CardView, Layout, PileView } from "../types";

export interface Comment {
  /** As it was typed. */
  source: string;
  parts: { text: string; cards?: boolean; tip?: string }[];
  lit: [pile: number, index: number][];
  arrows: Arrow[];
}

/** A position and the move that led to it. Frames refer to each other by index. */
export interface Frame {
  parent: number;
  /** The first continues this line; the rest are alternatives. */
  next: number[];
  step: number;
  piles: number[];
  move: string;
  said: string;
  draws?: boolean;
  /** "Guess the move" stops here. */
  asks?: boolean;
  /** The comment names an answer to that question. */
  spoils?: boolean;
  mark?: string;
  comment?: Comment;
}

export interface FilmData {
  title: string;
  layout: Layout;
  marks: Record<string, string>;
  cards: CardView[];
  piles: (Omit<PileView, "cards"> & { cards: number[] })[];
  frames: Frame[];
}

/** The tree of frames. A line is named by the frame that begins it; the main line is 0. */
export class Film {
  private readonly lines = new Map<number, number[]>();

  constructor(readonly data: FilmData) {}

  frame(id: number): Frame {
    return (this.data.frames[id] ?? this.data.frames[0]) as Frame;
  }

  scene(id: number): PileView[] {
    const { piles, cards } = this.data;
    return this.frame(id)
      .piles.flatMap((number) => piles[number] ?? [])
      .map((pile) => ({ ...pile, cards: pile.cards.flatMap((number) => cards[number] ?? []) }));
  }

  /** The frames from the start, through `id`, to the end of its line. */
  line(id: number): number[] {
    let line = this.lines.get(id);
    if (!line) {
      line = [];
      for (let at = id; at >= 0; at = this.frame(at).parent) line.push(at);
      line.reverse();
      for (let at = this.frame(id).next[0]; at !== undefined; at = this.frame(at).next[0]) {
        line.push(at);
      }
      this.lines.set(id, line);
    }
    return line;
  }

  /** The line that a frame belongs to. */
  lineOf(id: number): number {
    let at = id;
    while (at > 0 && this.siblings(at)[0] === at) at = this.frame(at).parent;
    return at;
  }

  /** The moves played from the same position, this one included. */
  siblings(id: number): number[] {
    const { parent } = this.frame(id);
    return parent < 0 ? [id] : this.frame(parent).next;
  }

  /** "12. 7♠→8♥!" */
  name(id: number): string {
    const { step, move, mark } = this.frame(id);
    return step === 0 ? "Start" : `${step}. ${move}${mark ?? ""}`;
  }

  /** The move in a sentence, with its mark in words. */
  sentence(id: number): string {
    const { said, mark } = this.frame(id);
    return mark ? `${said} (${this.data.marks[mark]})` : said;
  }
}
