import { element } from "../dom";
import type { AdviceTone } from "../types";
import { aloud } from "./aloud";

type Tone = AdviceTone | "waiting" | "asking" | "stuck" | "won";

/** The line above the cards, and the one live region that speaks to screen readers. */
export class Notices {
  readonly line = element("div", "sw-notice");
  readonly live = element("div", "sw-unseen", {
    role: "status",
    "aria-live": "polite",
    "aria-atomic": "false", // or an added remark would repeat the move before it
  });
  /** Told of each wait, for the sheets, which hide the line. */
  onWait: (reason: string) => void = () => {};
  private standing: [string, Tone] = ["", "plain"];

  /** What the line says when there is no refusal and no wait. */
  stand(text: string, tone: Tone): void {
    this.standing = [text, tone];
    this.write(text, tone);
  }

  refuse(reason: string): void {
    this.write(reason, "refusal");
    this.announce(reason);
  }

  wait(reason: string): void {
    if (reason || this.line.dataset.tone === "waiting") this.onWait(reason);
    if (reason) {
      this.write(reason, "waiting");
      this.announce(reason);
    } else if (this.line.dataset.tone === "waiting") {
      this.write(...this.standing);
    }
  }

  /** With `also`, what was last announced is not cut short. */
  announce(text: string, also = false): void {
    // A new node is spoken even when its words repeat the last.
    const node = element("span", "", {}, aloud(also ? ` ${text}` : text));
    if (text) this.live[also ? "append" : "replaceChildren"](node);
  }

  private write(text: string, tone: Tone): void {
    this.line.textContent = text;
    this.line.dataset.tone = tone;
  }
}

export const HOW_TO_MOVE = matchMedia("(pointer: coarse)").matches
  ? "Drag a card, or tap it to send it to its obvious place."
  : "Drag a card, or click it and then click where it goes.";
