import { element, setAttribute, setNumbers, withSuitColours } from "../dom";
import type { Film } from "./film";

const DEEPEST_INDENT = 5;

/** Every move as a button, with runs of draws folded and alternatives indented. */
export class MoveList {
  readonly el = element("div", "sw-moves", { role: "group", "aria-label": "Moves", tabindex: "0" });
  private readonly buttons = new Map<number, HTMLElement>();
  private film: Film | undefined;
  private current: HTMLElement | undefined;
  private shownUpTo = Infinity;

  constructor(private readonly jump: (id: number) => void) {
    // The buttons are rebuilt with each edit, so they must never hold the focus.
    this.el.addEventListener("mousedown", (event) => {
      if (event.target !== this.el) event.preventDefault();
    });
  }

  /** Moves after step `upTo` are left out, so that they give no guess away. */
  show(film: Film, id: number, upTo: number): void {
    if (film !== this.film || upTo !== this.shownUpTo) this.build(film, upTo);
    if (this.current) setAttribute(this.current, "aria-current", undefined);
    this.current = this.buttons.get(id);
    if (!this.current) return;
    this.current.setAttribute("aria-current", "step");
    // Not scrollIntoView, which would scroll the notebook too.
    const { offsetTop: top, offsetHeight: height } = this.current;
    const { scrollTop, clientHeight } = this.el;
    if (top < scrollTop || top + height > scrollTop + clientHeight) {
      this.el.scrollTop = top - (clientHeight - height) / 3;
    }
  }

  private build(film: Film, upTo: number): void {
    [this.film, this.shownUpTo] = [film, upTo];
    this.buttons.clear();
    const rows = document.createDocumentFragment();
    const waiting = [{ id: 0, level: 0 }];
    for (let task = waiting.pop(); task; task = waiting.pop()) {
      const { level } = task;
      const row = element("div", level > 0 ? "sw-row sw-alternative" : "sw-row");
      setNumbers(row, { level: Math.min(level, DEEPEST_INDENT) });
      let id: number | undefined = task.id;
      while (id !== undefined && film.frame(id).step <= upTo) {
        const run = this.run(film, id, upTo);
        row.append(this.entry(film, run));
        const [first, last]: [number, number] = [id, run.at(-1) ?? id];
        id = film.onward(last);
        const others = film.frame(first).begins ? [] : film.siblings(first).slice(1);
        if (id === undefined) others.push(...film.frame(last).next);
        if (others.length === 0) continue;
        if (id !== undefined) waiting.push({ id, level });
        for (const other of others.reverse()) waiting.push({ id: other, level: level + 1 });
        break;
      }
      if (row.firstChild) rows.append(row);
    }
    this.el.replaceChildren(rows);
  }

  /** The frame, and if it only turns the stock, the unremarked turns that follow it. */
  private run(film: Film, id: number, upTo: number): number[] {
    const folds = (at: number) => {
      const { draws, mark, comment, move, step } = film.frame(at);
      const plain = draws && !mark && !comment && at > 0 && step <= upTo;
      return plain && move === film.frame(id).move && film.siblings(at).length === 1;
    };
    const run = [id];
    let next = folds(id) ? film.onward(id) : undefined;
    for (; next !== undefined && folds(next); next = film.onward(next)) run.push(next);
    return run;
  }

  private entry(film: Film, run: number[]): HTMLElement {
    const [first = 0] = run;
    const { step, move, mark, comment } = film.frame(first);
    const node = element("button", "sw-move", { type: "button", tabindex: "-1" });
    if (first === 0) {
      node.append("Start");
    } else {
      const times = run.length > 1 ? ` ×${run.length}` : "";
      node.append(element("span", "sw-number", {}, `${step}. `), ...withSuitColours(move + times));
      if (mark) node.append(element("b", "sw-mark-sign", { "data-mark": mark }, mark));
      node.title = run.length > 1 ? "" : film.sentence(first);
    }
    node.classList.toggle("sw-commented", comment !== undefined);
    node.addEventListener("click", () => this.jump(run.at(-1) ?? first));
    for (const id of run) this.buttons.set(id, node);
    return node;
  }
}
