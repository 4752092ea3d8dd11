import { button, enable } from "../chrome/buttons";
import { element } from "../dom";
import type { Playhead } from "./playhead";

const SPEEDS: [label: string, milliseconds: number][] = [
  ["Slow", 1800],
  ["Normal", 900],
  ["Fast", 300],
];
/** Auto-play waits one more beat for each so many characters of a comment. */
const CHARACTERS_A_BEAT = 22;

/** The buttons and slider that move the playhead, and auto-play. */
export class Transport {
  readonly el: HTMLElement;
  /** What each key does. */
  readonly keys: Record<string, () => void>;
  private readonly backward: HTMLElement[];
  private readonly forward: HTMLElement[];
  private readonly play: HTMLElement;
  private readonly toNote: HTMLElement;
  private readonly slider = element("input", "sw-slider", { type: "range", "aria-label": "Move" });
  private readonly speed = element("select", "sw-field", { "aria-label": "Speed" });
  private readonly counter = element("span", "sw-counter");
  private timer: number | undefined;

  constructor(
    private readonly head: Playhead,
    signal: AbortSignal,
  ) {
    const seek = (index: () => number) => () => {
      this.pause();
      head.seek(index());
    };
    const keys = {
      home: seek(() => 0),
      arrowleft: seek(() => head.index - 1),
      arrowright: seek(() => head.index + 1),
      end: seek(() => head.line.length),
      c: seek(() => Math.max(head.nextNote(), head.index)),
      " ": () => (this.timer === undefined ? this.advance() : this.pause()),
    };
    this.keys = keys;
    this.backward = [
      button("first", "First", keys.home, "Home"),
      button("back", "Back", keys.arrowleft, "←"),
    ];
    this.forward = [
      button("next", "Next", keys.arrowright, "→"),
      button("last", "Last", keys.end, "End"),
    ];
    this.play = button("play", "Play", keys[" "], "Space");
    this.toNote = button("comment", "Next comment", keys.c, "C");
    for (const [label, value] of SPEEDS)
      this.speed.add(new Option(label, String(value), false, label === "Normal"));
    this.slider.addEventListener("input", () => {
      this.pause();
      head.seek(this.slider.valueAsNumber - head.film.frame(0).step, true);
    });
    this.pause();
    signal.addEventListener("abort", () => this.pause());
    this.el = element(
      "div",
      "sw-toolbar sw-transport",
      { role: "group", "aria-label": "Replay controls" },
      element(
        "div",
        "sw-group",
        {},
        ...this.backward,
        ...this.forward,
        this.toNote,
        this.play,
        this.speed,
      ),
      element("div", "sw-group sw-scrubber", {}, this.slider, this.counter),
    );
  }

  show(): void {
    const { head, slider } = this;
    const first = head.film.frame(0).step;
    const [step, last] = [first + head.index, first + head.line.length - 1];
    [slider.min, slider.max, slider.value] = [String(first), String(last), String(step)];
    this.counter.textContent = `Move ${step} of ${last}`;
    slider.setAttribute("aria-valuetext", this.counter.textContent);
    for (const node of this.backward) enable(node, head.index > 0);
    for (const node of [...this.forward, this.play]) enable(node, head.canAdvance);
    enable(this.toNote, head.canAdvance && head.nextNote() >= 0);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.play.setAttribute("aria-pressed", "false");
  }

  private advance(): void {
    const { head } = this;
    head.seek(head.index + 1);
    if (!head.canAdvance) {
      this.pause();
      return;
    }
    const reading = (head.film.frame(head.id).comment?.source.length ?? 0) / CHARACTERS_A_BEAT;
    this.timer = setTimeout(() => this.advance(), Number(this.speed.value) * (1 + reading));
    this.play.setAttribute("aria-pressed", "true");
  }
}
