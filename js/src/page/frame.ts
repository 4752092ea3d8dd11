/** How tall a card widget is. Its contents have no say, so a lesson can keep its place for it. */

const MARGIN = 12;
const LEAST = 250;
const MOST = 900;

/** The box that scrolls `node`: a notebook's panel, or else the window. */
export function scrollerOf(node: Element): Element {
  return node.closest(".jp-WindowedPanel-outer") ?? document.documentElement;
}

/** In pixels, for a widget that fills the width of `host`: small enough to be seen whole. */
export function frameHeight(host: Element): number {
  const room = Math.min(scrollerOf(host).clientHeight, innerHeight) - MARGIN;
  const useful = Math.max(680, 0.68 * host.clientWidth);
  return Math.round(Math.max(LEAST, Math.min(room, useful, MOST)));
}
