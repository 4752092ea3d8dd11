/** Animation. The page is always in its final state; these only show how it got there. */

const GLIDE_MS = 230;
const FLIP_MS = 220;

export function motionAllowed(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export interface Flight {
  dx: number;
  dy: number;
  delay: number;
  /** The stacking order while waiting to leave, and among the cards in the air. */
  waitingAt: number;
  flyingAt: number;
}

/** Bring a node to where it already is, from `dx`, `dy` away. Returns how to cut that short. */
export function glide(node: HTMLElement, flight: Flight, land: () => void): () => void {
  const { dx, dy, delay } = flight;
  const slide = node.animate(
    { transform: [`translate(${dx}px, ${dy}px)`, "none"] },
    { duration: GLIDE_MS, delay, easing: "cubic-bezier(.25, .7, .3, 1)", fill: "backwards" },
  );
  // Animating z-index instead would make the browser repaint on every frame.
  const stack = (order: number) => node.style.setProperty("z-index", String(order));
  stack(delay > 0 ? flight.waitingAt : flight.flyingAt);
  const takeOff = delay > 0 ? setTimeout(() => stack(flight.flyingAt), delay) : undefined;
  slide.onfinish = land;
  return () => {
    clearTimeout(takeOff);
    slide.cancel();
  };
}

/** Turn a card from one side to the other, then remove the old side. */
export function flip(from: Element, to: Element, delay: number): Animation[] {
  const timing = { duration: FLIP_MS, delay, fill: "backwards" } as const;
  const [flat, edge] = ["scale(1, 1)", "scale(0, 1.06)"];
  const away = from.animate({ transform: [flat, edge, edge] }, timing);
  away.onfinish = away.oncancel = () => from.remove();
  return [away, to.animate({ transform: [edge, edge, flat] }, timing)];
}

export function shake(node: HTMLElement): void {
  if (!motionAllowed()) return;
  node.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
}
