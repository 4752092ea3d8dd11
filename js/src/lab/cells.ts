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

export function scrollerIn(notebook: Notebook): HTMLElement {
  return notebook.node.querySelector(".jp-WindowedPanel-outer") ?? notebook.node;
}
