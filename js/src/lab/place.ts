/** Where the reader is in a lesson: a cell, and how far it has scrolled off the top. */
import { scrollerIn } from "./cells";
import type { Notebook, Panel } from "./jupyter";

interface Place {
  cell: string;
  past: number;
}

export function placeIn(notebook: Notebook): Place | undefined {
  const { top } = scrollerIn(notebook).getBoundingClientRect();
  const cell = notebook.widgets.find(({ node }) => node.getBoundingClientRect().bottom > top);
  return cell && { cell: cell.model.id, past: top - cell.node.getBoundingClientRect().top };
}

export async function goTo(notebook: Notebook, place: Place | undefined): Promise<void> {
  const cell = notebook.widgets.find(({ model }) => model.id === place?.cell);
  if (!cell || !place) return;
  if (!cell.node.offsetHeight) await notebook.scrollToCell(cell, "start");
  const scroller = scrollerIn(notebook);
  const below = cell.node.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  scroller.scrollTop += below + Math.min(place.past, cell.node.offsetHeight);
}

/** Goes to where the reader left off, and keeps note from then on. The end counts as the top. */
export async function keepPlace({ content, context }: Panel, resume: boolean): Promise<void> {
  const scroller = scrollerIn(content);
  const key = () => `solitaire-widget:place:${context.path}`;
  try {
    // A page that begins with a table opens on that table at each new visit.
    const storage = content.widgets[0]?.model.type === "code" ? sessionStorage : localStorage;
    if (resume) await goTo(content, JSON.parse(storage.getItem(key()) ?? "null") ?? undefined);
    scroller.addEventListener("scroll", () => {
      const { scrollTop, clientHeight, scrollHeight } = scroller;
      const place = placeIn(content);
      if (!place) return;
      if (scrollTop + clientHeight > scrollHeight - 2) storage.removeItem(key());
      else storage.setItem(key(), JSON.stringify(place));
    });
  } catch (error) {
    console.warn(error); // the browser allows no storage
  }
}
