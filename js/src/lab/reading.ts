/** With its code out of sight a lesson is a page to read, which no stray key or click can edit. */
import { element } from "../dom";
import { codeCells, scrollerIn, showsCode } from "./cells";
import type { Jupyter, Panel } from "./jupyter";

const READING = "sw-lesson-reading";
const NO_SHORTCUTS = "data-lm-suppress-shortcuts";

export function isReading(node: Element): boolean {
  return node.classList.contains(READING);
}

export function setReading({ node, toolbar, content }: Panel, reading: boolean): void {
  node.classList.toggle(READING, reading);
  toolbar.setHidden(reading);
  for (const cell of content.widgets) if (reading && cell.rendered === false) cell.rendered = true;
}

/** Marks the cells whose code stays on show, and gives each a Run button. */
export function markEditable({ notebook }: Jupyter, { content, context }: Panel): void {
  for (const cell of codeCells(content)) {
    cell.node.classList.toggle("sw-lesson-editable", showsCode(cell));
    if (!showsCode(cell) || cell.node.querySelector(".sw-lesson-run")) continue;
    const run = element("button", "sw-lesson-run", { type: "button", title: "Shift+Enter" }, "Run");
    run.onclick = () => notebook.NotebookActions.runCells(content, [cell], context.sessionContext);
    cell.node.append(run);
  }
}

export function guardReading(panel: Panel): void {
  const notebook = panel.content;
  const guarded = ({ target }: Event) =>
    isReading(panel.node) &&
    target instanceof Element &&
    notebook.node.contains(target) &&
    !target.closest(".cm-editor")
      ? target
      : undefined;

  // Jupyter's cell shortcuts apply to whatever has the focus, unless it has this attribute.
  const onKey = (event: KeyboardEvent) => {
    const target = guarded(event);
    const saves = (event.ctrlKey || event.metaKey) && event.key === "s";
    if (!target || saves || target.hasAttribute(NO_SHORTCUTS)) return;
    target.setAttribute(NO_SHORTCUTS, "");
    setTimeout(() => target.removeAttribute(NO_SHORTCUTS));
  };
  window.addEventListener("keydown", onKey, true);
  panel.disposed.connect(() => window.removeEventListener("keydown", onKey, true));

  // The first would open prose as Markdown; the second, a menu that deletes cells.
  for (const type of ["dblclick", "contextmenu"]) {
    const stop = (event: Event) => guarded(event) && event.stopPropagation();
    scrollerIn(notebook).addEventListener(type, stop);
  }

  // An arrow key can carry the cursor out of a cell that is on show and into its neighbour.
  const keepOut = () =>
    queueMicrotask(() => {
      const cell = notebook.activeCell;
      if (!cell || !isReading(panel.node) || showsCode(cell)) return;
      if (notebook.mode === "edit") notebook.mode = "command";
      if (cell.rendered === false) cell.rendered = true;
    });
  notebook.stateChanged.connect(keepOut);
}
