import { drawing, element, setNumbers } from "../dom";
import { aloud } from "../page/aloud";
import { reveal } from "../page/buttons";
import type { PlanStep, ReviewView, Swing } from "../types";
import { badge, effectOf, Findings } from "./findings";
import type { Playhead } from "./playhead";

/** A change of the chance that gets a sign at its end. */
const NOTABLE = 0.03;
/** A move that changes the chance is this much wider than one that does not, such as most draws. */
const WIDER = 5;
/** How far across its move each kind of change is drawn. */
const CHOICE_AT = 0.3;
const CARD_AT = 0.75;
/** So that the start, which has no move before it, can be pressed. */
const SLACK_PX = 3;

/** Where each position stands along the timeline, from 0 to 1. */
function spread({ swings, first, last }: ReviewView): number[] {
  const places = [0];
  for (let at = 1; at <= last - first; at++) {
    places.push((places[at - 1] ?? 0) + (swings[at]?.words ? WIDER : 1));
  }
  return places.map((place) => place / (places.at(-1) || 1));
}

/** A choice is a solid bar with an arrowhead. The cards are a dotted line with a ring. */
function change(kind: "choice" | "luck", x: string, from: number, to: number): string {
  if (Math.abs(to - from) < 0.005) return "";
  const [y1, y2] = [from, to].map((chance) => `${100 - 100 * chance}%`);
  const sign = kind === "choice" ? '<path d="M-5-5h10L0 3z"/>' : '<circle r="3"/>';
  const end = Math.abs(to - from) < NOTABLE ? "" : `<svg x="${x}" y="${y2}">${sign}</svg>`;
  return `<g class="sw-${kind}"><line x1="${x}" x2="${x}" y1="${y1}" y2="${y2}"/>${end}</g>`;
}

/** The chance stays level between changes. Within a move, the choice comes before the card. */
function curve(swings: Swing[], share: (moves: number) => number): SVGSVGElement {
  let before = swings[0]?.after ?? 0;
  let [path, changes] = [`M0 ${1 - before}`, ""];
  swings.slice(1).forEach(({ chosen, after }, at) => {
    const [choice, card] = [share(at + CHOICE_AT), share(at + CARD_AT)];
    path += `H${choice}V${1 - chosen}H${card}V${1 - after}`;
    changes += change("luck", `${100 * card}%`, chosen, after);
    changes += change("choice", `${100 * choice}%`, before, chosen);
    before = after;
  });
  // The line leaves its upright parts to the two kinds of change.
  const levels = `${path}H1`.replace(/H([^V]+)V/g, "H$1M$1 ");
  const shape =
    '<svg viewBox="0 0 1 1" preserveAspectRatio="none">' +
    `<path class="sw-area" d="${path}H1V1H0z"/><path class="sw-level-line" d="${levels}"/></svg>`;
  return drawing("sw-curve", "", shape + changes);
}

function legend(): HTMLElement {
  const key = (kind: "choice" | "luck", name: string) =>
    element("span", "", {}, drawing("", "0 0 12 16", change(kind, "6", 1, 0.25)), name);
  return element("div", "sw-legend", {}, key("choice", "Your choice"), key("luck", "The cards"));
}

/** A review's one slider: the graph of the chance, over a band of how long the game could be won. */
export class Timeline {
  readonly el: HTMLElement;
  readonly findings: Findings;
  private readonly slider: HTMLInputElement;
  private readonly track = element("div", "sw-track");
  private readonly readout = element("div", "sw-readout");
  private readonly states: string[];
  private readonly places: number[];
  private pointedAt: number | undefined;

  constructor(
    private readonly head: Playhead,
    private readonly review: ReviewView,
    private readonly pause: () => void,
    private readonly focusBoard: () => void,
  ) {
    const { first, last, marks, stretches, swings, summary } = review;
    this.places = spread(review);
    const moveAt = (step: number) => head.film.frame(this.frameAt(step)).move;
    this.findings = new Findings(review, moveAt, (step) => this.go(step));
    // Where cards count, a game that cannot be won is still worth playing.
    const named = (state: string) =>
      state === "lost" && review.unit === "card" ? "no win" : state;
    this.states = stretches.flatMap(({ state, length }) =>
      Array<string>(length).fill(named(state)),
    );
    this.slider = element("input", "", {
      type: "range",
      min: String(first),
      max: String(last),
      "aria-label": "Timeline",
      "aria-description": summary,
    });
    // One state gives way to the next where the move between them is chosen.
    let [end, covered] = [first - 1, 0];
    const bands = stretches.map(({ state, length }) => {
      const band = element(
        "div",
        "",
        { "data-state": state },
        element("span", "", {}, named(state)),
      );
      end += length;
      const reach = end < last ? this.share(end + CHOICE_AT) : 1;
      band.style.flexGrow = String(100 * (reach - covered));
      covered = reach;
      return band;
    });
    const pins = marks.map((mark) => {
      const pin = badge(mark);
      setNumbers(pin, { at: this.share(mark.step - 1 + CHOICE_AT) });
      pin.title = `${mark.step}. ${moveAt(mark.step)}: ${mark.kind}`;
      pin.addEventListener("pointerdown", (event) => event.stopPropagation());
      pin.addEventListener("click", () => this.go(mark.step - 1));
      return pin;
    });
    const unspoken = { "aria-hidden": "true" };
    const scale = review.scale.map((text) => element("span", "", {}, text));
    const drawn = curve(swings, (moves) => this.share(first + moves));
    const plot = element("div", "sw-plot", unspoken, ...scale, drawn);
    plot.append(element("div", "sw-here"), element("div", "sw-here sw-pointed"));
    this.track.append(
      plot,
      element("div", "sw-bands", unspoken, ...bands),
      element("div", "sw-pins", unspoken, ...pins),
      this.slider,
    );
    const caption = element("div", "sw-timeline-head", unspoken, this.readout, legend());
    this.el = element("div", "sw-timeline", {}, caption, this.track);
    this.listenToKeys();
    this.listenToPointer();
  }

  /** What the move on show did to the chance, if that is worth saying. */
  get effect(): string {
    return this.isPlain ? effectOf(this.review, this.step) : "";
  }

  /** The plan that was better than the move played next. */
  get better(): PlanStep[] | undefined {
    const steps = this.review.marks.find(({ step }) => step === this.step + 1)?.better;
    return this.isPlain && steps?.length ? steps : undefined;
  }

  show(): void {
    const { findings, step } = this;
    const { guessing } = this.head;
    for (const part of [findings.el, findings.list, findings.inWords])
      reveal(part, !guessing, this.focusBoard);
    findings.show(step);
    this.el.toggleAttribute("data-blank", guessing || this.review.swings.length === 0);
    this.el.toggleAttribute("data-guessing", guessing);
    this.slider.value = String(step);
    const state = this.states[step - this.review.first];
    const swing = this.swing(step);
    const parts = [
      `Move ${step}, ${state}`,
      swing?.words,
      swing && `${this.review.measure.toLowerCase()} ${swing.chance}`,
    ];
    this.slider.setAttribute("aria-valuetext", aloud(parts.filter(Boolean).join("; ")));
    setNumbers(this.track, { here: this.share(step) });
    this.read();
  }

  /** In an alternative, the timeline stays at the move that it replaces. */
  private get step(): number {
    const { film, id } = this.head;
    let at = id;
    while (film.lineOf(at) > 0) at = film.replaced(at);
    return film.frame(at).step;
  }

  /** Whether the cards on show are the game's own, with nothing to keep back. */
  private get isPlain(): boolean {
    const { film, id, guessing, practice } = this.head;
    return film.lineOf(id) === 0 && !guessing && !practice;
  }

  private swing(step: number): Swing | undefined {
    return this.head.guessing ? undefined : this.review.swings[step - this.review.first];
  }

  /** Say what the graph shows of the move pointed at or else the one on show. */
  private read(): void {
    const step = this.pointedAt ?? this.step;
    const { film, id, guessing } = this.head;
    let words = effectOf(this.review, step) || (step ? `Move ${step}` : "The start");
    if (guessing) words = "The graph is hidden while you guess.";
    else if (film.lineOf(id) > 0) words = `In the game as played. ${words}`;
    else if (this.better && step === this.step) words = `Before move ${step + 1}`;
    this.readout.replaceChildren(element("b", "", {}, this.swing(step)?.chance ?? ""), words);
    setNumbers(this.track, { pointed: this.share(step) });
  }

  private frameAt(step: number): number {
    return this.head.film.line(0)[step - this.review.first] ?? 0;
  }

  /** How far along the timeline a position stands, or a moment between two. */
  private share(step: number): number {
    const at = Math.floor(step) - this.review.first;
    const [from = 0, to = 1] = this.places.slice(at, at + 2);
    return from + (step % 1) * (to - from);
  }

  private go(step: number): void {
    this.pause();
    if (this.head.guessing) this.head.seek(step - this.review.first);
    else this.head.jump(this.frameAt(step));
  }

  private listenToKeys(): void {
    const { slider, review } = this;
    slider.addEventListener("input", () => this.go(slider.valueAsNumber));
    slider.addEventListener("keydown", (event) => {
      this.pointedAt = undefined;
      const now = slider.valueAsNumber;
      const steps = review.marks.map(({ step }) => step - 1);
      const targets: Record<string, number> = {
        PageDown: steps.find((step) => step > now) ?? review.last,
        PageUp: steps.findLast((step) => step < now) ?? review.first,
      };
      const target = targets[event.key];
      if (target === undefined) return;
      event.preventDefault();
      this.go(target);
    });
  }

  /** The slider takes no pointer itself, since its moves are not evenly spread. */
  private listenToPointer(): void {
    const { track } = this;
    const point = (step: number | undefined) => {
      this.pointedAt = step;
      this.read();
    };
    track.addEventListener("mousedown", (event) => event.preventDefault()); // it would take the focus
    track.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      track.setPointerCapture(event.pointerId);
      this.slider.focus({ preventScroll: true });
      this.go(this.stepAt(event));
    });
    track.addEventListener("pointermove", (event) => {
      const drags = track.hasPointerCapture(event.pointerId);
      const step = this.stepAt(event);
      point(drags ? undefined : step);
      if (drags && step !== this.step) this.go(step);
    });
    track.addEventListener("pointerleave", () => point(undefined));
  }

  /** A move's changes are drawn between the position before it and its own. */
  private stepAt({ clientX }: PointerEvent): number {
    const { x, width } = this.track.getBoundingClientRect();
    const at = this.places.findIndex((place) => place * width >= clientX - x - SLACK_PX);
    return at < 0 ? this.review.last : this.review.first + at;
  }
}
