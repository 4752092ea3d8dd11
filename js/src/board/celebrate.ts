import { element } from "../dom";
import type { Board } from "./board";
import { motionAllowed } from "./motion";

const LEAP_MS = 1500;
const BETWEEN_LEAPS_MS = 28;
const KEYFRAMES = 16;

/** Copies of the cards leap from their piles and fall off the felt. Returns how to stop them. */
export function celebrate(board: Board, delay: number): () => void {
  const layer = element("div", "sw-celebration", { "aria-hidden": "true" });
  if (!motionAllowed()) return () => {};
  const felt = board.el.getBoundingClientRect();
  const cards = board.piles.flatMap((pile) => pile.cards).sort((a, b) => b.index - a.index);
  const leaps = cards.map((card, turn) => {
    const home = card.pile.base.getBoundingClientRect();
    const copy = element("div", "sw-card", {}, board.deck.side(card.view.face));
    const start = { x: home.x - felt.x, y: home.y - felt.y };
    const across = Math.random() * felt.width - start.x - home.width / 2;
    const [rise, spin] = [felt.height * (0.2 + Math.random() * 0.4), (Math.random() - 0.5) * 720];
    const frames = Array.from({ length: KEYFRAMES + 1 }, (_, frame) => {
      const t = frame / KEYFRAMES;
      const y = start.y - rise * t + (rise + felt.height - start.y) * t * t;
      const transform = `translate(${start.x + across * t}px, ${y}px) rotate(${spin * t}deg)`;
      return { transform, opacity: Math.min(1, (1 - t) * 6) };
    });
    layer.append(copy);
    return copy.animate(frames, { duration: LEAP_MS, delay: delay + turn * BETWEEN_LEAPS_MS });
  });
  board.el.append(layer);
  leaps.at(-1)?.addEventListener("finish", () => layer.remove());
  return () => layer.remove();
}
