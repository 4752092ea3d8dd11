import { element, setAttribute, setNumbers } from "../dom";
import { aloud } from "../page/aloud";
import { reveal } from "../page/buttons";
import type { ReviewView, TimelineMark } from "../types";
import { withSuitColours } from "./move-list";
import type { Playhead } from "./playhead";

/**
 * A review's headline, a slider over how the game stood, and the moves that matter.
 * Each of those leads to the position in which it was chosen.
 */
export class Timeline {
  readonly el: HTMLElement;
  /** The headline and the moves that matter. */
  readonly findings: HTMLElement;
  private readonly slider: HTMLInputElement;
  private readonly pins: HTMLElement;
  private readonly moments: [step: number, node: HTMLElement][];
  private readonly states: string[];

  constructor(
    private readonly head: Playhead,
    private readonly review: ReviewView,
    pause: () => void,
    private readonly focusBoard: () => void,
  ) {
    const { first, last, marks, stretches, summary } = review;
    const frameAt = (step: number) => head.film.line(0)[step - first] ?? 0;
    const go = (step: number) => {
      pause();
      if (head.guessing) head.seek(step - first);
      else head.jump(frameAt(step));
    };
    this.states = stretches.flatMap(({ state, length }) => Array<string>(length).fill(state));
    this.slider = element("input", "", {
      type: "range",
      min: String(first),
      max: String(last),
      "aria-label": "Timeline",
      "aria-description": summary,
    });
    this.slider.addEventListener("input", () => go(this.slider.valueAsNumber));
    this.slider.addEventListener("keydown", (event) => {
      const now = this.slider.valueAsNumber;
      const steps = marks.map(({ step }) => step - 1);
      const targets: Record<string, number> = {
        PageDown: steps.find((step) => step > now) ?? last,
        PageUp: steps.reverse().find((step) => step < now) ?? first,
      };
      const target = targets[event.key];
      if (target === undefined) return;
      event.preventDefault();
      go(target);
    });
    // The slider's ends are the middles of the first and last positions.
    const bands = stretches.map(({ state, length }, index) => {
      const band = element("div", "", { "data-state": state }, element("span", "", {}, state));
      const halves = Number(index === 0) + Number(index === stretches.length - 1);
      band.style.flexGrow = String(2 * length - halves || 1);
      return band;
    });
    const unspoken = { "aria-hidden": "true" };
    this.pins = element("div", "sw-pins", unspoken);
    this.moments = marks.map((mark) => {
      const { step, kind, turning } = mark;
      const label = `${step}. ${head.film.frame(frameAt(step)).move}: ${kind}`;
      const words = turning ? `${label}, the turning point` : label;
      const node = element("button", "sw-move sw-link", { type: "button" }, badge(mark));
      node.append(element("span", "", {}, ...withSuitColours(words)));
      node.ariaLabel = aloud(words);
      const pin = this.pins.appendChild(badge(mark));
      setNumbers(pin, { at: (step - 0.5 - first) / (last - first) });
      pin.title = words;
      for (const each of [node, pin]) each.addEventListener("click", () => go(step - 1));
      return [step - 1, node];
    });
    this.el = element(
      "div",
      "sw-timeline",
      {},
      this.pins,
      element("div", "sw-bands", unspoken, ...bands),
      this.slider,
    );
    this.findings = element(
      "div",
      "sw-review",
      { role: "group", "aria-label": "Review" },
      element("div", "sw-headline", {}, ...withSuitColours(review.headline)),
      element("div", "sw-summary", {}, summary),
      element("div", "sw-row sw-moments", {}, ...this.moments.map(([, node]) => node)),
    );
  }

  /** In an alternative, the timeline stays at the move that it replaces. */
  show(): void {
    const { film, id, guessing } = this.head;
    for (const part of [this.findings, this.pins]) reveal(part, !guessing, this.focusBoard);
    let at = id;
    while (film.lineOf(at) > 0) at = film.replaced(at);
    const { step } = film.frame(at);
    this.slider.value = String(step);
    const state = this.states[step - this.review.first] ?? "";
    this.slider.setAttribute("aria-valuetext", `Move ${step}, ${state}`);
    for (const [moment, node] of this.moments) {
      setAttribute(node, "aria-current", moment === step ? "step" : undefined);
    }
  }
}

function badge({ sign, kind, turning }: TimelineMark): HTMLElement {
  const attributes = { "data-kind": kind, "aria-hidden": "true" };
  return element("b", turning ? "sw-badge sw-turning" : "sw-badge", attributes, sign || "×");
}
