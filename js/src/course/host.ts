import type { AnyModel } from "@anywidget/types";
import { element, uniqueId } from "../dom";
import type { Answer } from "../types";

export const NO_PYTHON = "Python is not running, so nothing here can change.";

export function heading(text: string): HTMLElement {
  return element("div", "swc-heading", { role: "heading", "aria-level": "3" }, text);
}

/** The part of Jupyter that opens the links in a notebook's prose. Other hosts lack it. */
interface RenderMime {
  resolver?: { resolveUrl(url: string): Promise<string> };
  linkHandler?: { handleLink(node: HTMLElement, path: string): void };
}

/** The widget's dealings with Python and with the notebook around it. */
export class Host {
  private readonly life = new AbortController();
  readonly signal = this.life.signal;
  private readonly arrival = new MutationObserver((changes) => {
    const puzzles = this.el.nextElementSibling?.querySelector<HTMLElement>("[data-solitaire]");
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (!puzzles || !added.some((node) => node.contains(puzzles))) return;
    this.arrival.disconnect();
    puzzles.focus({ preventScroll: true });
    this.keepPuzzlesInView();
  });

  constructor(
    private readonly model: AnyModel,
    readonly el: HTMLElement,
    private readonly onFailure: () => void,
  ) {
    const { signal } = this;
    // Results come from other notebooks' kernels, so ask whenever the learner comes back.
    const refresh = () => this.post({ action: "refresh" });
    const inView = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && refresh());
    inView.observe(el);
    signal.addEventListener("abort", () => inView.disconnect());
    window.addEventListener("focus", refresh, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
    el.addEventListener("pointerenter", refresh);
    el.addEventListener("focusin", ({ target, relatedTarget }) => {
      // Or Jupyter takes Enter and Space, and a stray key edits the notebook.
      (target as Element).setAttribute("data-lm-suppress-shortcuts", "true");
      if (!el.contains(relatedTarget as Node)) refresh();
    });
  }

  /** Send what the learner asked for, and tell them if it cannot go. */
  request(message: object): void {
    if (!this.post(message)) this.onFailure();
  }

  ask(message: object): Promise<Pick<Answer, "refusal" | "result">> {
    const id = uniqueId();
    return new Promise((resolve) => {
      const receive = (answer: Answer) => {
        if (answer.id !== id) return;
        this.model.off("msg:custom", receive);
        resolve(answer);
      };
      this.model.on("msg:custom", receive);
      if (!this.post({ ...message, id })) resolve({ refusal: NO_PYTHON });
    });
  }

  /** Python puts the puzzles in a widget just after this one. They then take the focus. */
  openPuzzles(message: object): void {
    const box = this.el.parentElement;
    if (box) this.arrival.observe(box, { childList: true, subtree: true });
    this.request(message);
  }

  /** They arrive and the lessons above them go in either order. */
  keepPuzzlesInView(): void {
    const puzzles = this.el.nextElementSibling;
    if (puzzles?.matches(":focus-within")) puzzles.scrollIntoView({ block: "nearest" });
  }

  /** Make a link open as one in the prose does. */
  async link(anchor: HTMLAnchorElement, address: string): Promise<void> {
    if (anchor.getAttribute("href") === address) return;
    anchor.setAttribute("href", address);
    const manager = this.model.widget_manager as { rendermime?: RenderMime } | undefined;
    const path = await manager?.rendermime?.resolver?.resolveUrl(address);
    if (path) manager?.rendermime?.linkHandler?.handleLink(anchor, decodeURIComponent(path));
  }

  close(): void {
    this.life.abort();
    this.arrival.disconnect();
  }

  private post(message: object): boolean {
    try {
      this.model.send(message);
      return true;
    } catch {
      return false; // the kernel has gone
    }
  }
}
