import type { FilmView, Frame, PileView } from "../types";

/** The tree of frames. A line is named by the frame that begins it; the main line is 0. */
export class Film {
  private readonly lines = new Map<number, number[]>();

  constructor(readonly data: FilmView) {}

  frame(id: number): Frame {
    return (this.data.frames[id] ?? this.data.frames[0]) as Frame;
  }

  scene(id: number): PileView[] {
    const { piles, cards } = this.data;
    return this.frame(id)
      .piles.flatMap((number) => piles[number] ?? [])
      .map(({ pile, cards: numbers }) => ({
        ...pile,
        cards: numbers.flatMap((number) => cards[number] ?? []),
      }));
  }

  /** The frame that continues the line, if any does. */
  onward(id: number): number | undefined {
    return this.frame(id).next.find((next) => !this.frame(next).begins);
  }

  /** The frames from the start, through `id`, to the end of its line. */
  line(id: number): number[] {
    let line = this.lines.get(id);
    if (!line) {
      line = [];
      for (let at = id; at >= 0; at = this.frame(at).parent) line.push(at);
      line.reverse();
      for (let at = this.onward(id); at !== undefined; at = this.onward(at)) line.push(at);
      this.lines.set(id, line);
    }
    return line;
  }

  /** The line that a frame belongs to. */
  lineOf(id: number): number {
    let at = id;
    while (at > 0 && !this.frame(at).begins) at = this.frame(at).parent;
    return at;
  }

  /** The move that a frame's line stands in for, or else the one that it follows. */
  replaced(id: number): number {
    const parent = Math.max(this.frame(this.lineOf(id)).parent, 0);
    return this.onward(parent) ?? parent;
  }

  /** Whether a frame is on a kept line, or on one that branches from it. */
  isKept(id: number): boolean {
    const { begins, parent } = this.frame(this.lineOf(id));
    return begins === "kept" || (begins !== undefined && this.isKept(parent));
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
