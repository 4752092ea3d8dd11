/** While a lesson is being read, Jupyter's frame gives up the room that the cards need. */
import type { App, Widget } from "./jupyter";
import { isReading } from "./reading";

/** Keep these two in step with lesson.css. */
const SMALL = matchMedia("(max-width: 700px), (max-height: 500px)");
const SHORT = matchMedia("(max-height: 500px)");
const STATUS_BAR = "#jp-bottom-panel";
const LAB_FRAME = "#jp-top-panel, #jp-menu-panel, .jp-SideBar";
const NOTEBOOK_7_FRAME = "#top-panel-wrapper, #menu-panel-wrapper, [id^=spacer-widget]";
const WHOLE_FRAME = [STATUS_BAR, LAB_FRAME, NOTEBOOK_7_FRAME].join();

let hidden: Widget[] = [];

function partsOf(widget: Widget): Widget[] {
  if (widget.node.matches(".jp-Notebook")) return [];
  return [widget, ...[...widget.children()].flatMap(partsOf)];
}

export function makeRoom({ shell }: App): void {
  const current = shell.currentWidget;
  const reading = current !== null && isReading(current.node);
  if (!reading && !document.body.classList.contains("sw-lesson-room")) return;
  document.body.classList.toggle("sw-lesson-room", reading);
  if (reading && SMALL.matches) shell.collapseLeft?.();

  const parts = partsOf(shell);
  const spare = SMALL.matches ? WHOLE_FRAME : STATUS_BAR;
  for (const part of hidden) part.setHidden(false);
  hidden = parts.filter(({ node, isHidden }) => reading && !isHidden && node.matches(spare));
  for (const part of hidden) part.setHidden(true);
  for (const part of parts) part.fit(); // a layout reads the style sheet only when asked to
}

export function keepMakingRoom(app: App): void {
  const again = () => makeRoom(app);
  void app.restored.then(again);
  app.shell.currentChanged?.connect(again);
  for (const query of [SMALL, SHORT]) query.addEventListener("change", again);
}
