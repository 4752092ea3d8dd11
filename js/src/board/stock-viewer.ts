import { element, setNumbers } from "../dom";
import type { StockRow, StockView } from "../types";

/** The stock in its threes. It lies on the felt, and needs styles/stock.css. */
export class StockViewer {
  readonly el = element("div", "sw-stock", { role: "group", "aria-label": "Stock viewer" });

  show({ rows, summary = "" }: StockView): void {
    this.el.hidden = !rows;
    if (!rows) return;
    setNumbers(this.el, { threes: Math.max(8, ...rows.map(({ groups }) => groups.length)) });
    this.el.replaceChildren(...rows.map(row), element("div", "sw-shift", {}, summary));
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
