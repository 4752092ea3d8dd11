import { button, enable, type Icon, reveal } from "../chrome/buttons";
import type { ReplayPackage } from "../chrome/embed";
import type { KeyList } from "../chrome/help";
import type { Shell } from "../chrome/shell";
import { element, uniqueId } from "../dom";
import type { Advice, Answered, Gesture, Option } from "../types";
import { Watching } from "./watching";

export const ADVICE_KEYS: KeyList = [
  ["H", "Hint. Press again for the move, and again for the reason"],
  ["P", "Watch the coach play, or pause it"],
  ["E", "Ask the expert"],
  ["V", "Show or hide the stock viewer, and read it out"],
  ["C", "Can I still win? This looks at the hidden cards"],
  ["R", "Review the game so far: where it was lost, and why"],
  ["M", "Press the button beside an answer, such as Take it back"],
];

interface AdviceActions {
  request(gesture: Gesture, after?: Answered): void;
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
  readonly watching: Watching;
  private readonly keys: Record<string, () => void> = { m: () => this.accept() };
  private readonly questions: HTMLElement[];
  private readonly viewer: HTMLElement;
  private viewerOption: Option | undefined;
  private awaitsReview = false;

  constructor(
    private readonly shell: Shell,
    private readonly actions: AdviceActions,
  ) {
    const hint = this.add("guess", "Hint", "Hint", "H", () => this.ask("hint"));
    const watch = this.add("play", "Watch the coach", "Watch", "P", () => this.toggleWatching());
    const expert = this.add("expert", "Ask the expert", "Expert", "E", () => this.ask("expert"));
    this.viewer = this.add("threes", "Stock viewer", "Stock", "V", () => this.toggleViewer());
    const canWin = this.add("xray", "Can I still win?", "", "C", () => this.ask("can-win"));
    const review = this.add("comment", "Review", "", "R", () => this.review());
    const id = uniqueId();
    for (const node of [canWin, review]) node.setAttribute("aria-describedby", id);
    const aside = element("span", "sw-aside", { id }, "Looks at the hidden cards");
    this.el.append(element("div", "sw-peeking", {}, review, canWin, aside));
    this.questions = [hint, watch, expert, canWin];
    this.offer.onclick = () => this.accept();
    const idle = [...watch.childNodes];
    const busy = [...button("pause", "Pause", () => {}).childNodes];
    this.watching = new Watching(
      shell,
      () => actions.request({ action: "play-on" }, ({ result }) => this.paceAfter(result)),
      () => {
        const { playing } = this.watching;
        const [label, short] = playing
          ? ["Pause the coach", "Pause"]
          : ["Watch the coach", "Watch"];
        if (watch.dataset.short === short) return;
        watch.replaceChildren(...(playing ? busy : idle));
        name(watch, label, short, "P");
      },
    );
  }

  enable(playing: boolean): void {
    for (const question of this.questions) enable(question, playing);
  }

  show(advice: Advice): void {
    const { offer } = advice;
    // A button that changes its meaning must not keep the focus.
    if (offer?.action !== this.current?.offer?.action) this.showOffer(false);
    this.current = advice;
    this.offer.textContent = offer?.label ?? "";
    this.offer.title = `${offer?.label} (M)`;
    this.offer.dataset.tone = advice.wait ? "working" : advice.tone;
    this.showOffer(offer !== null);
    if (!advice.wait) this.watching.pause();
    this.say();
    if (offer?.action !== "show-review" || !this.awaitsReview) return;
    this.awaitsReview = false;
    // It must not take the focus from someone who has gone on to another cell.
    if (this.shell.root.matches(":focus-within")) this.accept();
  }

  review(): void {
    this.ask("review");
  }

  showOptions(options: Option[]): void {
    this.viewerOption = options.find((option) => option.name === "stock_viewer");
    this.viewer.setAttribute("aria-pressed", String(this.viewerOption?.chosen === 1));
    reveal(this.viewer, this.viewerOption?.applies === true, () => this.shell.focusBoard());
  }

  /** Act on a key, and report whether it meant anything. */
  press(key: string): boolean {
    this.keys[key]?.();
    return key in this.keys;
  }

  private add(icon: Icon, label: string, short: string, key: string, act: () => void): HTMLElement {
    const node = this.el.appendChild(button(icon, label, act, key));
    if (short) name(node, label, short, key);
    this.keys[key.toLowerCase()] = act;
    return node;
  }

  private toggleWatching(): void {
    if (this.watching.playing) {
      this.watching.pause();
      this.shell.notices.announce("Paused. P goes on.");
      return;
    }
    this.actions.request({ action: "watch" }, ({ result }) => {
      if (!result) return;
      const { wait, spoken } = result as Advice;
      this.watching.play(wait);
      this.shell.notices.announce(wait ? `The coach plays. P pauses, M stops. ${spoken}` : spoken);
    });
  }

  private paceAfter(result: unknown): void {
    if (this.watching.playing) this.watching.play((result as Advice | undefined)?.wait ?? 0);
  }

  private toggleViewer(): void {
    if (!this.viewerOption?.applies) return;
    const { name, choices, chosen } = this.viewerOption;
    this.actions.request({ action: "option", name, choice: choices[1 - chosen] as string });
  }

  private showOffer(shown: boolean): void {
    reveal(this.offer, shown, () => this.shell.focusBoard());
  }

  private accept(): void {
    if (this.current?.offer) this.ask(this.current.offer.action);
  }

  private ask(action: string): void {
    const before = this.current;
    this.awaitsReview = action === "review";
    this.actions.request({ action }, ({ refusal, result }) => {
      if (result) this.actions.replay(result as ReplayPackage);
      else if (!refusal && action === "dismiss") this.shell.notices.announce("Stopped.");
      else if (!refusal && this.current === before) this.say(); // asked again: say it again
    });
  }

  private say(): void {
    this.actions.restate();
    const { spoken = "", offer, wait, followsMove } = this.current ?? {};
    const key = offer && !wait ? ` Press M for ${offer.label}.`.replace("?.", "?") : "";
    this.shell.notices.announce(spoken + key, followsMove);
  }
}

/** `short` stands for the label in a narrow cell. */
function name(node: HTMLElement, label: string, short: string, key: string): void {
  node.title = `${label} (${key})`;
  node.setAttribute("aria-label", label);
  node.dataset.short = short;
  (node.lastChild as Node).textContent = label;
}
