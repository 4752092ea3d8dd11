import type { RenderProps } from "@anywidget/types";
import { Shell } from "./page/shell";
import { TablePage } from "./table/table-page";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/sheets.css";
import "./styles/stock.css";
import "./styles/analysis.css";
import "./styles/table.css";
import "./styles/games.css";
import "./styles/pack.css";

function render({ model, el }: RenderProps): () => void {
  const shell = new Shell(model, el, "table", "Solitaire table");
  new TablePage(model, shell);
  return () => shell.close();
}

export default { render };
