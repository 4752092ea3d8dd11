import { button, enable } from "../chrome/buttons";
import { element, setAttribute } from "../dom";
import type { PuzzleView, Result } from "./types";

const STATES: Record<Result, [sign: string, meaning: string]> = {
  "": ["", "not solved yet"],
  missed: ["✕", "missed"],
  helped: ["✓", "solved with help"],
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
  private readonly back = button("back", "Previous puzzle", () => this.turn(-1), "P");
  private readonly next = button("next", "Next puzzle", () => this.turn(1), "N");
  private readonly score = element("span", "sw-score");

  constructor(
    count: number,
    open: (number: number) => void,
    private readonly turn: (step: number) => void,
    ...tools: HTMLElement[]
  ) {
    this.dots = Array.from({ length: count }, (_, number) => {
      const dot = element("button", "sw-dot", { type: "button" });
      dot.addEventListener("click", () => open(number));
      return dot;
    });
    this.back.hidden = this.next.hidden = count === 1;
    const dots = element("div", "sw-dots", {}, ...this.dots);
    this.el = element("div", "sw-trail", {}, this.back, dots, this.next, this.score, ...tools);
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
    enable(this.back, number > 0);
    enable(this.next, number < results.length - 1);
    this.score.textContent = `${results.filter(isSolved).length} of ${results.length} solved`;
  }
}
