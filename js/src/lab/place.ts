/** Where the reader is in a lesson: a cell, and how far it has scrolled off the top. */
import { scrollerIn } from "./cells";
import type { Cell, Notebook, Panel } from "./jupyter";
import { dealIn } from "./links";
import { until } from "./pictures";

/** In case some prose draws as nothing. */
const MOST_FRAMES = 300;

interface Place {
  cell: string;
  past: number;
}

export function placeIn(notebook: Notebook): Place | undefined {
  const { top } = scrollerIn(notebook).getBoundingClientRect();
  const cell = notebook.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top);
  return cell && { cell: cell.model.id, past: top - cell.node.getBoundingClientRect().top };
}

function isDrawn(cell: Cell): boolean {
  const images = [...cell.node.querySelectorAll("img")];
  const prose = !cell.rendered || cell.node.querySelector(".jp-MarkdownOutput > *");
  return !cell.isPlaceholder() && Boolean(prose) && images.every((image) => image.complete);
}

/** Jupyter draws cells when the page is idle, which a lesson that is starting seldom is. */
async function drawCells(notebook: Notebook): Promise<void> {
  for (let frame = 0; frame < MOST_FRAMES && !notebook.isDisposed; frame++) {
    notebook.update();
    await new Promise(requestAnimationFrame);
    if (notebook.widgets.every(isDrawn)) return;
  }
}

export async function goTo(notebook: Notebook, place: Place | undefined): Promise<void> {
  await drawCells(notebook);
  const cell = notebook.widgets.find(({ model }) => model.id === place?.cell);
  if (!cell || !place) return;
  const scroller = scrollerIn(notebook);
  const below = cell.node.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop += below + Math.min(place.past, cell.node.offsetHeight);
}

async function dealAtFirstTable({ node }: Panel, detail: object): Promise<void> {
  const table = () => node.querySelector("[data-solitaire=table]");
  const found = new AbortController();
  await until(node, () => table() !== null, found.signal);
  found.abort();
  table()?.scrollIntoView({ block: "nearest" });
  table()?.dispatchEvent(new CustomEvent("solitaire-link", { detail }));
}

/** Jupyter would put a cell in the middle of the view, and only once it had been drawn. */
export async function goToFragment(panel: Panel, fragment: string): Promise<void> {
  const deal = dealIn(fragment);
  if (deal) return void dealAtFirstTable(panel, deal);
  const [, cell] = /^#cell-id=(.+)/.exec(fragment) ?? [];
  await goTo(panel.content, cell ? { cell, past: 0 } : undefined);
  if (fragment && !cell) panel.setFragment(fragment);
}

/** Goes to `fragment` or else where the reader left off, and keeps note. The end is not kept. */
export async function keepPlace(panel: Panel, fragment: string): Promise<void> {
  const { content, context } = panel;
  const scroller = scrollerIn(content);
  const key = () => `solitaire-widget:place:${context.path}`;
  // A page that begins with a table opens on that table at each new visit.
  const storage = content.widgets[0]?.model.type === "code" ? sessionStorage : localStorage;
  if (fragment) await goToFragment(panel, fragment);
  else await goTo(content, JSON.parse(storage.getItem(key()) ?? "null"));
  scroller.addEventListener("scroll", () => {
    const { scrollTop, clientHeight, scrollHeight } = scroller;
    const place = placeIn(content);
    if (!place) return;
    if (scrollTop + clientHeight > scrollHeight - 2) storage.removeItem(key());
    else storage.setItem(key(), JSON.stringify(place));
  });
}
