import type { PlanStep } from "../types";
import type { Point } from "./geometry";

/** More would hide the cards. A longer plan, such as a whole win, shows only its start. */
const MOST_ARROWS = 8;
const START = 4;
const SAG = 0.4;
const BOW_PARTS = 20;

type End = (pile: number, index: number) => Point & { name: string };

export interface PlanArrows {
  lines: string;
  badges: string;
  said: string[];
}

/** It sags, so as not to run through other tails in its row, and stops `short` of the end. */
function bow(from: Point, to: Point, short: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const reach = Math.max(0.5, 1 - (1.5 * short) / Math.hypot(dx, dy));
  const points = Array.from({ length: BOW_PARTS + 1 }, (_, part) => {
    const along = (reach * part) / BOW_PARTS;
    const sag = SAG * along * (1 - along) * (dx < 0 ? -1 : 1);
    return [from.x + along * dx - sag * dy, from.y + along * dy + sag * dx];
  });
  return points.join(" ");
}

/** A plan's arrows, each with its number at its tail. Lengths are in pixels. */
export function planArrows(steps: PlanStep[], end: End, scale: number): PlanArrows {
  const drawn: PlanArrows = { lines: "", badges: "", said: [] };
  const radius = Math.max(9, 14 * scale);
  const shown = steps.length > MOST_ARROWS ? steps.slice(0, START) : steps;
  const sharing = (some: PlanStep[], { arrow }: PlanStep) =>
    some.filter((other) => other.arrow[0] === arrow[0] && other.arrow[1] === arrow[1]).length;
  shown.forEach((step, at) => {
    const { arrow, card, labelled } = step;
    const [from, to] = [end(arrow[0], arrow[1]), end(arrow[2], arrow[3])];
    // The cards that come from one place, such as the stock, stand in a column on it.
    const row = sharing(shown.slice(0, at), step) - (Math.min(sharing(shown, step), 3) - 1) / 2;
    const [x, y] = [from.x, from.y + row * (2 * radius + 2)];
    drawn.lines += `<polyline points="${bow({ x, y }, to, radius)}"/>`;
    const left = labelled ? -1.55 * radius : 0;
    const label =
      `<rect x="${left - radius}" y="${-radius}" width="${5.1 * radius}" height="${2 * radius}" ` +
      `rx="${radius}"/><text x="${0.9 * radius}" data-red="${/[♥♦]/.test(card)}">${card}</text>`;
    drawn.badges +=
      `<g class="sw-step" transform="translate(${x} ${y})" font-size="${1.25 * radius}">` +
      `${labelled ? label : ""}<circle cx="${left}" r="${radius}"/><text x="${left}">${at + 1}</text></g>`;
    drawn.said.push(
      `Arrow ${at + 1}${card && `, for the ${card},`} points from ${from.name} to ${to.name}.`,
    );
  });
  return drawn;
}
