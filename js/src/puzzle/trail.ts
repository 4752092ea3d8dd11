import { element, setAttribute } from "../dom";
import type { PuzzleView, Result } from "../types";

const STATES: Record<Result, [sign: string, meaning: string]> = {
  "": ["", "not solved yet"],
  missed: ["✕", "missed"],
  helped: ["✓", "solved after a hint or a slip"],
  "first-try": ["★", "solved at first try"],
};

export function isSolved(result: Result | undefined): boolean {
  return result === "helped" || result === "first-try";
}

export function standing({ number, results }: PuzzleView): string {
  const place = results.length > 1 ? `Puzzle ${number + 1} of ${results.length}` : "Puzzle";
  return `${place}, ${STATES[results[number] ?? ""][1]}.`;
}

/** The puzzles of the set in a row, each with how it went. */
export class Trail {
  readonly el: HTMLElement;
  private readonly dots: HTMLElement[];
  private readonly score = element("span", "sw-score");

  constructor(count: number, open: (number: number) => void) {
    this.dots = Array.from({ length: count }, (_, number) => {
      const dot = element("button", "sw-dot", { type: "button" });
      dot.addEventListener("click", () => open(number));
      return dot;
    });
    const dots = element("div", "sw-dots", {}, ...this.dots);
    this.el = element("div", "sw-trail", {}, dots, this.score);
  }

  show({ number, results }: PuzzleView): void {
    this.dots.forEach((dot, each) => {
      const result = results[each] ?? "";
      const [sign, meaning] = STATES[result];
      dot.textContent = sign || String(each + 1);
      dot.dataset.result = result;
      dot.title = dot.ariaLabel = `Puzzle ${each + 1}: ${meaning}`;
      setAttribute(dot, "aria-current", each === number ? "step" : undefined);
    });
    // Not scrollIntoView, which would scroll the notebook too.
    const [dot, dots] = [this.dots[number], this.el.firstElementChild];
    dots?.scrollTo({ left: (dot?.offsetLeft ?? 0) - dots.clientWidth / 2 });
    this.score.textContent = `${results.filter(isSolved).length} of ${results.length} solved`;
  }
}
