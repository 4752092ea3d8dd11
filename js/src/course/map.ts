import { element, setNumbers } from "../dom";
import type { MapView, Stop } from "../types";
import { assignment, handIn } from "./class";
import { type Host, heading } from "./host";
import { practice } from "./practice";
import { showTick, tick } from "./tick";

const RULE =
  "A lesson ticks itself once you have solved a puzzle on each of its ideas. " +
  "You can also tick or untick anything yourself.";

/** Build the map, and return what brings it up to date. Nodes last, so the focus is never lost. */
export function map(root: HTMLElement, host: Host, first: MapView): (view: MapView) => void {
  const headline = element("div");
  const bar = element("div", "swc-bar");
  const next = element("a", "swc-go");
  const summary = element("div", "", {}, heading(first.title), headline, bar);
  const lessons = first.lessons.map((stop, index) => tile(host, stop, index + 1));
  const games = first.games.map((stop) => tile(host, stop));
  const stops = element(
    "div",
    "swc-stops",
    {},
    list(lessons),
    element("div", "swc-quiet", {}, RULE),
  );
  if (games.length > 0) stops.append(heading("Annotated games"), list(games));
  root.append(element("div", "swc-panel swc-banner", {}, summary, next));
  const parts = first.assignments.map((each, number) => assignment(root, host, each, number));
  (parts.length > 0 ? root : stops).append(handIn(host, first.player));
  parts.push(practice(root, host));
  root.append(stops);
  const tiles = [...lessons, ...games];
  return (view) => {
    headline.textContent = view.headline;
    setNumbers(bar, { share: view.share });
    const coming = view.lessons.find(({ state }) => state === "next");
    next.hidden = !coming;
    if (coming) {
      next.textContent = `Next: ${coming.title}`;
      host.link(next, coming.link);
    }
    for (const [index, stop] of [...view.lessons, ...view.games].entries()) {
      tiles[index]?.show(stop);
    }
    const wasHidden = stops.hidden;
    stops.hidden = view.practice.offer?.action === "close"; // the puzzles take their place
    if (stops.hidden && !wasHidden) host.keepPuzzlesInView();
    for (const show of parts) show(view);
  };
}

function list(tiles: { el: HTMLElement }[]): HTMLElement {
  return element("div", "swc-list", { role: "list" }, ...tiles.map(({ el }) => el));
}

function tile(host: Host, first: Stop, number?: number) {
  const link = element("a", "", { dir: "auto" }, first.title);
  const facts = element("div", "swc-quiet");
  const words = element("div", "swc-words", {}, link, element("div", "", {}, first.summary), facts);
  const badge = number ? [element("span", "swc-number", {}, String(number))] : [];
  const done = tick(host, first);
  const el = element("div", "swc-tile", { role: "listitem" }, ...badge, words, done);
  host.link(link, first.link);
  const show = (stop: Stop) => {
    el.dataset.state = stop.state;
    const state = { done: "Done", next: "Next", "": "" }[stop.state];
    facts.textContent = [number && state, stop.length, stop.score].filter(Boolean).join(" · ");
    showTick(done, stop);
  };
  return { el, show };
}
