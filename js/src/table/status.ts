import { element } from "../dom";
import type { TableView } from "../types";

function clockText(seconds: number): string {
  const two = (value: number) => String(Math.floor(value) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = hours > 0 ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60);
  return `${minutes}:${two(seconds)}`;
}

/** The level of the deal, score, moves, passes and time. */
export class Status {
  readonly el = element("div", "sw-status");
  private readonly level = this.figure("Deal");
  private readonly score = this.figure("Score");
  private readonly moves = this.figure("Moves");
  private readonly passes = this.figure("Pass");
  private readonly time = this.figure("Time");
  private ticker = 0;

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => clearInterval(this.ticker));
  }

  show(view: TableView): void {
    const levelBox = this.level.parentElement as HTMLElement;
    levelBox.style.display = view.level ? "" : "none";
    levelBox.title = view.levelMeaning;
    this.level.textContent = view.level;
    (this.score.parentElement as HTMLElement).hidden = !view.score;
    this.score.textContent = view.score;
    this.el.hidden = view.isSetUp;
    this.moves.textContent = String(view.moves);
    this.passes.textContent = view.passes;
    const since = performance.now();
    const tick = () => {
      const seconds = view.seconds + Math.round((performance.now() - since) / 1000);
      this.time.textContent = clockText(Math.min(seconds, view.clockStops));
      if (seconds >= view.clockStops) clearInterval(this.ticker);
    };
    clearInterval(this.ticker);
    this.ticker = setInterval(tick, 1000);
    tick();
  }

  private figure(name: string): HTMLElement {
    const value = element("b", "", { "data-figure": name.toLowerCase() });
    this.el.append(element("div", "", {}, element("span", "", {}, name), value));
    return value;
  }
}
