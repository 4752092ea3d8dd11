import { element, setAttribute, setNumbers } from "../dom";
import type { PlanStep, StockRow, StockView } from "../types";

/** The stock in its threes. It lies on the felt, and needs styles/stock.css. */
export class StockViewer {
  readonly el = element("div", "sw-stock", { role: "group", "aria-label": "Stock viewer" });

  show({ rows, summary = "" }: StockView): void {
    this.el.hidden = !rows;
    if (!rows) return;
    setNumbers(this.el, { threes: Math.max(8, ...rows.map(({ groups }) => groups.length)) });
    this.el.replaceChildren(...rows.map(row), element("div", "sw-shift", {}, summary));
  }

  /** Give each card that a plan plays the number of its step, where it first shows. */
  number(steps: PlanStep[] = []): void {
    const waiting = steps.map(({ card }) => card);
    for (const node of this.el.querySelectorAll(".sw-mini:not(.sw-back)")) {
      const at = waiting.indexOf(node.textContent ?? "");
      setAttribute(node, "data-step", at < 0 ? undefined : String(at + 1));
      if (at >= 0) waiting[at] = "";
    }
  }
}

function row({ title, groups, marks, spoken }: StockRow): HTMLElement {
  const card = (face: string) => {
    const side = face ? (/[♥♦]/.test(face) ? "red" : "black") : "back";
    return element("div", `sw-mini sw-${side}`, { "data-mark": marks[face] ?? "" }, face);
  };
  const threes = groups.map((group) => element("div", "", {}, ...group.map(card)));
  const attributes: Record<string, string> = spoken ? { role: "img", "aria-label": spoken } : {};
  return element("div", "sw-pass", attributes, title, element("div", "sw-threes", {}, ...threes));
}
