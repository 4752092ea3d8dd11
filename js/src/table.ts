import type { RenderProps } from "@anywidget/types";
import { Shell } from "./chrome/shell";
import { TablePage } from "./table/table-page";
import "./styles/shell.css";
import "./styles/board.css";
import "./styles/help.css";
import "./styles/games.css";
import "./styles/table.css";
import "./styles/advice.css";
import "./styles/options.css";
import "./styles/pointing.css";
import "./styles/stock.css";

function render({ model, el }: RenderProps): () => void {
  const shell = new Shell(model, el, "table", "Solitaire table");
  new TablePage(model, shell);
  return () => shell.close();
}

export default { render };
