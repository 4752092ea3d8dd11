/** Each widget's output also holds a picture, which shows whenever the widget cannot. */
import { element } from "../dom";
import { frameHeight } from "../page/frame";
import { codeCells, scrollerIn } from "./cells";
import type { CodeCell, Notebook, Output } from "./jupyter";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
/** Of all that Jupyter draws outputs with, only ipywidgets' renderer is a panel. */
const WIDGET = ".jp-OutputArea-output.lm-Panel";
/** A widget of the reader's own may have nothing to draw. */
const EMPTY_VIEW_TIMEOUT = 8000;

export function withoutWidgets(outputs: Output[]): Output[] {
  return outputs.map((output) => {
    if (!output.data) return output;
    const { [WIDGET_VIEW]: _, ...data } = output.data;
    return { ...output, data };
  });
}

/** Puts every widget's picture in its place. */
export function showPictures(notebook: Notebook): void {
  for (const { model } of codeCells(notebook)) {
    const outputs = model.outputs.toJSON();
    if (outputs.some(({ data }) => data && WIDGET_VIEW in data)) {
      model.outputs.fromJSON(withoutWidgets(outputs));
    }
  }
}

/** Keeps each picture as tall as its widget will be. Its width counts, so it is measured. */
export function sizePictures(notebook: Notebook): void {
  const size = () => {
    if (!notebook.node.offsetHeight) return;
    const stills = [...notebook.node.querySelectorAll<HTMLElement>(".sw-still")];
    const heights = stills.map(frameHeight);
    for (const [index, still] of stills.entries()) still.style.height = `${heights[index]}px`;
    // For the pictures that Jupyter has yet to draw.
    const usual = heights[0] ?? frameHeight(scrollerIn(notebook));
    notebook.node.style.setProperty("--sw-lesson-frame", `${usual}px`);
  };
  const resizes = new ResizeObserver(size);
  resizes.observe(scrollerIn(notebook));
  notebook.disposed.connect(() => resizes.disconnect());
}

/**
 * Running a cell empties it. This shows a copy of what was there until the new output has drawn,
 * and keeps its height until the run ends. It rejects if the run is cut short or a widget is lost.
 */
export async function behindPicture(
  cell: CodeCell,
  run: () => Promise<unknown>,
  isTakenOver: () => boolean,
): Promise<void> {
  const area = cell.outputArea.node;
  const before = withoutWidgets(cell.model.outputs.toJSON());
  const copy = element("div", "sw-lesson-held", { inert: "" });
  copy.append(...[...area.children].map((child) => child.cloneNode(true)));
  cell.node.style.setProperty("--sw-lesson-held-height", `${area.offsetHeight}px`);
  if (before.length) area.before(copy);

  const widgets = () => [...area.querySelectorAll(WIDGET)];
  const hasViews = () => widgets().every((widget) => widget.childElementCount > 0);
  const isDrawn = () => hasViews() && !area.querySelector(`${WIDGET} .lm-Widget:empty`);
  const isLost = () => area.querySelector(`${WIDGET}.jupyter-widgets`) !== null;
  const done = new AbortController();
  try {
    const running = run();
    const isReplaced = () => cell.isDisposed || (cell.model.outputs.length > 0 && isDrawn());
    void until(area, isReplaced, done.signal).then(() => copy.remove());
    await running;
    await until(area, () => hasViews() || isLost(), done.signal);
    if (isLost()) throw new LostWidget();
    const timeout = new Promise((resolve) => setTimeout(resolve, EMPTY_VIEW_TIMEOUT));
    await Promise.race([until(area, isDrawn, done.signal), timeout]);
  } catch (error) {
    // If the reader has run the cell again, its own output is on the way.
    const staysEmpty = !cell.isDisposed && !cell.model.outputs.length && !isTakenOver();
    if (staysEmpty) cell.model.outputs.fromJSON(before);
    throw error;
  } finally {
    done.abort();
    copy.remove();
    cell.node.style.removeProperty("--sw-lesson-held-height");
  }
}

/** Python displayed a widget that never reached the page. */
export class LostWidget extends Error {}

export function until(node: Node, isSo: () => boolean, giveUp: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const changes = new MutationObserver(() => isSo() && resolve());
    changes.observe(node, { childList: true, subtree: true });
    giveUp.addEventListener("abort", () => changes.disconnect());
    if (isSo()) resolve();
  });
}
