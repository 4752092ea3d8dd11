/** What a lesson's cells are, and what their tags ask for. */
import type { Cell, CellModel, CodeCell, Notebook } from "./jupyter";

export function codeCells(notebook: Notebook): CodeCell[] {
  return notebook.widgets.filter((cell): cell is CodeCell => cell.model.type === "code");
}

export function sourceOf(cell: Cell): string {
  return cell.model.sharedModel.getSource();
}

export function tagsOf(model: CellModel): unknown[] {
  const tags = model.getMetadata("tags");
  return Array.isArray(tags) ? tags : [];
}

/** Meant to be seen and edited. */
export function showsCode(cell: Cell): boolean {
  return tagsOf(cell.model).includes("show-code");
}

/** `store/approval.py` picks the same cells from the lessons that we ship. */
export function runsByItself(cell: Cell): boolean {
  return sourceOf(cell).trim() !== "" && !tagsOf(cell.model).includes("skip-execution");
}

/** Calls `visit` once for each code cell, now and as cells are added. */
export function forEachCodeCell(notebook: Notebook, visit: (cell: CodeCell) => void): void {
  const seen = new WeakSet<Cell>();
  const look = () => {
    for (const cell of codeCells(notebook).filter((each) => !seen.has(each))) {
      seen.add(cell);
      visit(cell);
    }
  };
  look();
  notebook.modelContentChanged.connect(() => queueMicrotask(look));
}

export function scrollerIn(notebook: Notebook): HTMLElement {
  return notebook.node.querySelector(".jp-WindowedPanel-outer") ?? notebook.node;
}
