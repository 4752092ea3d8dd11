import type { Shell } from "../page/shell";

/** Paces "Watch the coach". The page asks for each move, so the coach stops with the page. */
export class Watching {
  playing = false;
  private timer = 0;

  constructor(
    private readonly shell: Shell,
    private readonly playOn: () => void,
    private readonly changed: () => void,
  ) {
    shell.signal.addEventListener("abort", () => this.pause());
    shell.board.el.addEventListener("pointerdown", () => this.pause());
  }

  /** Ask for the next move after `wait` ms. With 0 there is none. */
  play(wait: number): void {
    clearTimeout(this.timer);
    this.playing = wait > 0;
    if (wait) this.timer = setTimeout(() => (this.inSight() ? this.playOn() : this.pause()), wait);
    this.changed();
  }

  pause(): void {
    this.play(0);
  }

  private inSight(): boolean {
    const { el } = this.shell.board;
    return !document.hidden && !this.shell.covered && el.checkVisibility?.() !== false;
  }
}
