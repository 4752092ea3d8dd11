import type { RenderProps } from "@anywidget/types";
import { Shell } from "./page/shell";
import { PuzzlePage } from "./puzzle/puzzle-page";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/sheets.css";
import "./styles/stock.css";
import "./styles/puzzle.css";

function render({ model, el }: RenderProps): () => void {
  const shell = new Shell(model, el, "puzzle", "Solitaire puzzle");
  new PuzzlePage(model, shell);
  return () => shell.close();
}

export default { render };
