import { button, enable, reveal } from "../chrome/buttons";
import type { ReplayPackage } from "../chrome/embed";
import type { Shell } from "../chrome/shell";
import { element, uniqueId } from "../dom";
import type { Advice, Answered, Gesture } from "../types";

interface AdviceActions {
  request(gesture: Gesture, after: Answered): void;
  replay(pack: ReplayPackage): void;
  /** Write the notice line again. */
  restate(): void;
}

/** The questions that a player can ask. Answers go in the notice line, so the cards never jump. */
export class AdviceStrip {
  readonly el = element("div", "sw-advice", { role: "group", "aria-label": "Advice" });
  /** The button that comes with an answer. */
  readonly offer = element("button", "sw-button sw-offer", { type: "button", hidden: "" });
  current: Advice | undefined;
  private readonly canWin = button("xray", "Can I still win?", () => this.ask("can-win"), "C");

  constructor(
    private readonly shell: Shell,
    private readonly actions: AdviceActions,
  ) {
    const id = uniqueId();
    this.canWin.setAttribute("aria-describedby", id);
    this.el.append(this.canWin, element("span", "sw-aside", { id }, "Looks at the hidden cards"));
    this.offer.onclick = () => this.accept();
  }

  enable(playing: boolean): void {
    enable(this.canWin, playing);
  }

  show(advice: Advice): void {
    const { offer } = advice;
    // A button that changes its meaning must not keep the focus.
    if (offer?.action !== this.current?.offer?.action) this.showOffer(false);
    this.current = advice;
    this.offer.textContent = offer?.label ?? "";
    this.offer.title = `${offer?.label} (M)`;
    this.offer.dataset.tone = advice.tone;
    this.showOffer(offer !== null);
    this.say();
  }

  /** Act on a key, and report whether it meant anything. */
  press(key: string): boolean {
    if (key === "c") this.ask("can-win");
    else if (key === "m") this.accept();
    else return false;
    return true;
  }

  private showOffer(shown: boolean): void {
    reveal(this.offer, shown, () => this.shell.focusBoard());
  }

  private accept(): void {
    if (this.current?.offer) this.ask(this.current.offer.action);
  }

  private ask(action: string): void {
    const before = this.current;
    this.actions.request({ action }, ({ refusal, result }) => {
      if (result) this.actions.replay(result as ReplayPackage);
      else if (!refusal && this.current === before) this.say(); // asked again: say it again
    });
  }

  private say(): void {
    this.actions.restate();
    const { text = "", offer } = this.current ?? {};
    this.shell.notices.announce(offer ? `${text} Press M for ${offer.label}.` : text);
  }
}
