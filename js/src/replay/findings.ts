import { element, setAttribute, withSuitColours } from "../dom";
import { aloud } from "../page/aloud";
import type { ReviewView, TimelineMark } from "../types";

export function badge({ sign, kind, turning }: TimelineMark): HTMLElement {
  const attributes = { "data-kind": kind, "aria-hidden": "true" };
  return element("b", turning ? "sw-badge sw-turning" : "sw-badge", attributes, sign || "×");
}

/** "Move 31: your choice cost 12 points.", or "" if it did less than a point. */
export function effectOf({ swings, first }: ReviewView, step: number): string {
  const words = swings[step - first]?.words;
  return words ? `Move ${step}: ${words}.` : "";
}

/** A review in words. Each move that matters leads to the position in which it was chosen. */
export class Findings {
  readonly el: HTMLElement;
  /** The moves that matter, costliest first. */
  readonly list = element("div", "sw-findings");
  /** Every change of the chance. */
  readonly inWords: HTMLElement;
  private readonly moments = new Map<number, HTMLElement>();

  constructor(review: ReviewView, moveAt: (step: number) => string, go: (step: number) => void) {
    const list = (title: string, marks: TimelineMark[]) => {
      const rows = marks.map((mark) => {
        const { step, until, kind, turning, cost } = mark;
        const words = `${step}. ${moveAt(step)}: ${kind}${turning ? ", the turning point" : ""}`;
        const shown = cost
          ? `${step}${until ? `–${until}` : ""}. ${moveAt(step)}`
          : words.replace(/,.*/, "");
        const node = element(
          "button",
          "sw-move sw-link",
          { type: "button", title: words },
          badge(mark),
        );
        node.append(element("span", "", {}, ...withSuitColours(shown)));
        if (cost) node.append(element("b", "sw-cost", {}, `−${cost}`));
        node.ariaLabel = aloud(
          cost ? `${words}, cost ${cost} ${review.unit}${cost === 1 ? "" : "s"}` : words,
        );
        node.addEventListener("click", () => go(step - 1));
        this.moments.set(step - 1, node);
        return node;
      });
      if (rows.length === 0) return;
      const attributes = { role: "group", "aria-label": title };
      const heading = element("div", "sw-title", { "aria-hidden": "true" }, title);
      this.list.append(element("div", "sw-moments", attributes, heading, ...rows));
    };
    const costly = review.marks.filter(({ cost }) => cost).sort((a, b) => b.cost - a.cost);
    const others = review.marks.filter(({ cost }) => !cost);
    list("Costliest decisions", costly);
    list(costly.length > 0 ? "Also" : "Moves that matter", others);
    const changes = review.swings.flatMap(({ chance }, at) => {
      const effect = effectOf(review, review.first + at);
      return effect ? element("div", "", {}, `${effect} ${review.measure}: ${chance}.`) : [];
    });
    const label = element("summary", "", {}, "The graph in words");
    this.inWords = element("details", "sw-summary", {}, label, review.summary, ...changes);
    this.el = element(
      "div",
      "sw-review",
      { role: "group", "aria-label": "Review" },
      element("div", "sw-headline", {}, ...withSuitColours(review.headline)),
      element("div", "sw-account", {}, review.account),
    );
  }

  show(step: number): void {
    for (const [moment, node] of this.moments) {
      setAttribute(node, "aria-current", moment === step ? "step" : undefined);
    }
  }
}
