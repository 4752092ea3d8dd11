import type { AnyModel } from "@anywidget/types";
import { Board } from "../cards/board";
import { Deck } from "../cards/deck";
import { element } from "../dom";
import type { DeckArt } from "../types";
import { aloud } from "./aloud";
import { Notices } from "./notices";
import { recoverFromSlowStart } from "./slow-start";

const FIRST_KEYS = "L reads the table. Question mark lists the keys. Tab leaves.";
/** Keys that a focused button needs for itself, and those that a list or slider does. */
const BUTTON_KEY = /^(enter| )$/;
const CONTROL_KEY = /^(enter| |arrow.*|home|end|page.*)$/;

/** What every card widget has: a root that keeps keys from the notebook, a board and notices. */
export class Shell {
  readonly root: HTMLElement;
  readonly board: Board;
  readonly notices = new Notices();
  private readonly life = new AbortController();
  readonly signal = this.life.signal;

  constructor(
    private readonly model: AnyModel,
    host: HTMLElement,
    kind: string,
    label: string,
  ) {
    recoverFromSlowStart(model);
    const deck = new Deck(model.get("_deck") as DeckArt, this.signal);
    this.board = new Board(deck);
    this.watch("_deck", () => this.board.restyle(model.get("_deck")));
    this.describe("");
    // With a tabindex, a click anywhere inside leaves the focus inside.
    const attributes = {
      "data-solitaire": kind,
      role: "group",
      "aria-label": label,
      tabindex: "-1",
    };
    this.root = element("div", "sw tex2jax_ignore mathjax_ignore", attributes, this.notices.live);
    const tree = host.getRootNode();
    for (const node of [this.root, tree instanceof ShadowRoot ? tree.host : host]) {
      node.setAttribute("data-lm-suppress-shortcuts", "true");
    }
    // Notebook 7 gets each key first, and its shortcuts match the focused element itself.
    this.root.addEventListener("focusin", (event) =>
      (event.target as Element).setAttribute("data-lm-suppress-shortcuts", "true"),
    );
    host.classList.add("sw-host");
    host.append(this.root);
    this.root.addEventListener("pointerdown", () => this.root.classList.add("sw-pointing"));
    this.root.addEventListener("focusout", (event) => {
      if (!this.root.contains(event.relatedTarget as Node))
        this.root.classList.remove("sw-pointing");
    });
    this.board.el.addEventListener("contextmenu", (event) => {
      event.preventDefault(); // a long press is the start of a drag
      event.stopPropagation();
    });
  }

  /** `press` gets keys such as "d", "arrowleft" and "ctrl+z", and reports if it used one. */
  onKey(press: (key: string) => boolean): void {
    this.root.addEventListener("keydown", (event) => {
      const key = keyName(event);
      if (key === "tab") {
        this.root.classList.remove("sw-pointing");
        return;
      }
      event.stopPropagation();
      const target = event.target as HTMLElement;
      const typing = target.matches("input:not([type=range]), textarea, select");
      const onControl = target !== this.root && target !== this.board.el;
      const needed = target.matches("button") ? BUTTON_KEY : CONTROL_KEY;
      if (key !== "escape" && (typing || (onControl && needed.test(key)))) return;
      const used = press(key);
      if (used) this.root.classList.remove("sw-pointing");
      if (used || (!onControl && CONTROL_KEY.test(key))) event.preventDefault();
    });
  }

  /** Call `listener` on each change of a trait, while this view lives. */
  watch(trait: string, listener: () => void): void {
    this.model.on(`change:${trait}`, listener);
    this.signal.addEventListener("abort", () => this.model.off(`change:${trait}`, listener));
  }

  /** What a screen reader says on reaching the cards, before the keys that it needs first. */
  describe(text: string): void {
    this.board.el.setAttribute("aria-description", aloud(`${text} ${FIRST_KEYS}`.trim()));
  }

  focusBoard(): void {
    this.board.el.focus({ preventScroll: true });
  }

  close(): void {
    this.life.abort();
    this.root.remove();
  }
}

function keyName(event: KeyboardEvent): string {
  const key = (event.key ?? "").toLowerCase();
  if (event.getModifierState?.("AltGraph")) return key;
  if (event.altKey) return `alt+${key}`;
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${key}`;
  return key;
}
