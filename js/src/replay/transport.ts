import { element } from "../dom";
import type { Command, Field } from "../page/commands";
import type { Shell } from "../page/shell";
import { commentText } from "./commentary";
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
  private readonly slider = element("input", "sw-slider", { type: "range", "aria-label": "Move" });
  private readonly speed = element("select", "sw-field");
  private readonly counter = element("span", "sw-counter");
  private timer: number | undefined;

  constructor(
    private readonly head: Playhead,
    private readonly shell: Shell,
  ) {
    for (const [label, value] of SPEEDS)
      this.speed.add(new Option(label, String(value), false, label === "Normal"));
    this.slider.addEventListener("input", () => {
      this.pause();
      head.seek(this.slider.valueAsNumber - head.film.frame(0).step, true);
    });
    shell.signal.addEventListener("abort", () => this.pause());
  }

  /** A review has its timeline, and needs no other slider. */
  commands(): (Command | Field)[] {
    const { head } = this;
    const seek = (index: () => number) => ({
      repeats: true,
      run: () => {
        this.pause();
        head.seek(index());
      },
    });
    const back = (to: () => number) => ({ ...seek(to), enabled: () => head.index > 0 });
    const on = (to: () => number) => ({ ...seek(to), enabled: () => head.canAdvance });
    const slider = head.film.data.review ? "" : this.slider;
    const bare = { place: 880, look: "bare" } as const;
    return [
      { ...back(() => 0), label: "First", icon: "first", keys: ["home"], ...bare },
      { ...back(() => head.index - 1), label: "Back", icon: "back", keys: ["arrowleft"], place: 0 },
      { ...on(() => head.index + 1), label: "Next", icon: "next", keys: ["arrowright"], place: 0 },
      { ...on(() => head.line.length), label: "Last", icon: "last", keys: ["end"], ...bare },
      {
        ...seek(() => Math.max(head.nextNote(), head.index)),
        label: "Next comment",
        icon: "comment",
        keys: ["c"],
        place: 710,
        enabled: () => head.canAdvance && head.nextNote() >= 0,
      },
      {
        label: "Play",
        icon: "play",
        keys: [" "],
        about: "Play or pause",
        place: 800,
        enabled: () => head.canAdvance,
        pressed: () => this.timer !== undefined,
        run: () => (this.timer === undefined ? this.advance() : this.pause()),
      },
      { node: element("div", "sw-scrubber", {}, slider, this.counter), place: 0 },
      { node: element("label", "", {}, "Speed of Play", this.speed), place: "menu" },
    ];
  }

  show(): void {
    const { head, slider } = this;
    const first = head.film.frame(0).step;
    const [step, last] = [first + head.index, first + head.line.length - 1];
    [slider.min, slider.max, slider.value] = [String(first), String(last), String(step)];
    this.counter.textContent = `Move ${step} of ${last}`;
    slider.setAttribute("aria-valuetext", this.counter.textContent);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.shell.commands.refresh();
  }

  private advance(): void {
    const { head } = this;
    head.seek(head.index + 1);
    if (!head.canAdvance) {
      this.pause();
      return;
    }
    const reading = commentText(head.comment).length / CHARACTERS_A_BEAT;
    this.timer = setTimeout(() => this.advance(), Number(this.speed.value) * (1 + reading));
    this.shell.commands.refresh();
  }
}
