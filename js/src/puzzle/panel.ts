import { element } from "../dom";
import type { Prose, PuzzleView } from "../types";
import { isSolved } from "./trail";

const SIGNS = { good: "✓", bad: "✕", hint: "?", plain: "", "": "" };

function written({ parts }: Prose): (Node | string)[] {
  return parts.flatMap(([text, kind]) => {
    if (kind === "tip") return element("span", "sw-tip-name", {}, text);
    return text.split(/((?:10|[2-9AJQK])[♣♦♥♠])/).map((piece, index) => {
      if (index % 2 === 0) return piece;
      return element("b", /[♦♥]/.test(piece) ? "sw-red" : "", {}, piece);
    });
  });
}

export function summary({ results }: PuzzleView): string {
  if (results.length < 2 || !results.every(isSolved)) return "";
  const clean = results.filter((result) => result === "first-try").length;
  return `All ${results.length} solved, ${clean === results.length ? "each" : clean} at first try.`;
}

/** The words: the question, which stands above the cards in a tall frame, and the answer. */
export class Panel {
  readonly question = element("div", "sw-question");
  readonly answer = element("div", "sw-answer");
  /** The box for the buttons that follow the answer. */
  readonly offers = element("div", "sw-offers");
  readonly reply = element("div", "sw-panel", {}, this.answer, this.offers);

  constructor(private readonly choose: (number: number) => void) {}

  show(view: PuzzleView): void {
    const name = view.title || `Puzzle ${view.number + 1}`;
    const title = element("div", "sw-puzzle-name", { role: "heading", "aria-level": "3" }, name);
    if (view.level) title.append(" ", element("span", "sw-level", {}, view.level));
    this.question.replaceChildren(
      title,
      element(
        "div",
        "sw-prompts",
        { dir: "auto" },
        element("div", "sw-prompt", {}, ...written(view.prompt)),
        element("div", "sw-prompt-room", {}, ...written(view.room)),
      ),
      element("div", "sw-task", {}, view.task),
    );
    const [tipName, tip] = view.tip;
    const closing = view.phase === "solution" || view.phase === "wrong" ? "" : summary(view);
    this.answer.replaceChildren(
      element("div", "sw-choices", {}, ...this.choices(view)),
      view.tone ? this.verdict(view) : "",
      tip ? element("div", "sw-moral", {}, element("b", "", {}, `${tipName}. `), tip) : "",
      closing && element("div", "sw-complete", {}, closing),
    );
    for (const node of this.answer.querySelectorAll("button")) node.tabIndex = -1;
  }

  private choices({ choices, phase }: PuzzleView): HTMLElement[] {
    return choices.map((choice, index) => {
      const { mark, spoken } = choice;
      const sign = { right: "✓", wrong: "✕", "": String(index + 1) }[mark];
      const node = element(
        "button",
        "sw-choice",
        { type: "button", "data-mark": mark, "aria-label": mark ? `${spoken} (${mark})` : spoken },
        element("span", "sw-sign", {}, sign),
        element("span", "", { dir: "auto" }, ...written(choice)),
      );
      if (phase === "trying") node.addEventListener("click", () => this.choose(index + 1));
      else node.ariaDisabled = "true";
      return node;
    });
  }

  private verdict({ tone, heading, words }: PuzzleView): HTMLElement {
    const sign = SIGNS[tone] && element("span", "sw-sign", { "aria-hidden": "true" }, SIGNS[tone]);
    const said = words.spoken && element("div", "sw-why", { dir: "auto" }, ...written(words));
    const head = element("div", "sw-verdict-name", {}, sign, heading);
    return element("div", "sw-verdict", { "data-tone": tone }, head, said);
  }
}
