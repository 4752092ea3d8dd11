import { element, setNumbers } from "../dom";

interface StockRow {
  title: string;
  /** The cards of each draw, such as "10♥", or "" if unseen. Only the last can be played. */
  groups: string[][];
  marks: Record<string, "top" | "gained" | "lost">;
  spoken: string;
}

/** From widgets/stock_viewer.py. It is empty when the viewer is hidden. */
export interface StockView {
  rows?: StockRow[];
  summary?: string;
  spoken?: string;
}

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
