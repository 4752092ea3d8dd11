/** Lays a game out for the felt that there is. Lengths are in units unless they say otherwise. */

import { type Arrangement, CARD_HEIGHT, CARD_WIDTH, type CardView, type Layout } from "../types";
import type { Point } from "./geometry";

const FACE_UP_STEP = 31;
const FACE_DOWN_STEP = 13;
/** The tightest fan still shows each index, and the edge of each face-down card. */
const LEAST_FACE_UP_STEP = 26;
const LEAST_FACE_DOWN_STEP = 4;
/** Small cards spread further where they can, so that a finger can pick one. */
const FINGER_PX = 23;
const LOOSEST_STEP = 46;
/** Between columns. */
const LEAST_GAP = 8;
const LEAST_PHONE_GAP = 4;
const MOST_GAP = 36;
const PHONE_PX = 560;
const BOTTOM_MARGIN = 6;
const LARGEST_SCALE = 1.4;
/** Below this scale, room is kept only for the columns that the game has had, or a fresh deal's. */
const COMFORTABLE_SCALE = 0.75;
const SHORT_FAN = 130;
/** How much larger the cards must get for the traditional arrangement to give way. */
const WORTH_CHANGING = 1.05;

/** The felt, in pixels. */
export interface Size {
  width: number;
  height: number;
  /** In a tall frame, where the words lie above and below the cards. */
  upright: boolean;
}

export interface Fit {
  /** Pixels to a unit. */
  scale: number;
  height: number;
  /** The least height that would hold the cards. */
  needs: number;
  /** The top left corner of each pile. */
  spots: Point[];
  /** Each is centred over `x`, and stands on `y`. */
  captions: (Point & { text: string })[];
}

/** `longestFan` is what the longest column needs at its tightest. */
export function fit(
  { places, arrangements }: Layout,
  size: Size,
  longestFan: number,
  mirrored: boolean,
): Fit {
  const onPhone = size.width < PHONE_PX;
  const leastGap = onPhone ? LEAST_PHONE_GAP : LEAST_GAP;
  const scaleFor = ({ columns }: Arrangement, height: number) =>
    Math.min(
      LARGEST_SCALE,
      (size.width || Infinity) / (columns * (CARD_WIDTH + leastGap) + leastGap),
      (size.height || Infinity) / height,
    );
  const heightFor = ({ spots, height }: Arrangement, fan: number) => {
    if (!places.some(({ fansDown }) => fansDown)) return height;
    const tops = spots.map(([, y], number) => y + (places[number]?.fansDown ? fan : 0));
    return Math.max(...tops) + CARD_HEIGHT + BOTTOM_MARGIN;
  };
  // The columns of the moment have no say, or the piles would change places during a game.
  const merit = (each: Arrangement) =>
    scaleFor(each, onPhone && size.upright ? heightFor(each, SHORT_FAN) : each.height);
  const chosen = arrangements.reduce((best, each) =>
    merit(each) > WORTH_CHANGING * merit(best) ? each : best,
  );
  const needs = heightFor(chosen, Math.max(longestFan, SHORT_FAN));
  const scale = Math.min(
    scaleFor(chosen, needs),
    Math.max(scaleFor(chosen, chosen.height), COMFORTABLE_SCALE),
  );

  const width = size.width / scale;
  const gap = (width - chosen.columns * CARD_WIDTH) / (chosen.columns + 1);
  const pitch = CARD_WIDTH + Math.max(leastGap, Math.min(gap, MOST_GAP));
  const centre = (column: number) =>
    width / 2 + (mirrored ? -1 : 1) * (column - (chosen.columns - 1) / 2) * pitch;
  // Mirrored, a fan still opens to the right, or it would hide its indices.
  const shift = (column: number, y: number) => {
    const number = chosen.spots.findIndex((spot) => spot[0] === column && spot[1] === y);
    return centre(column) - (mirrored ? (places[number]?.fansAcross ?? 0) : 0);
  };
  return {
    scale,
    needs,
    height: size.height / scale || chosen.height,
    spots: chosen.spots.map(([column, y]) => ({ x: shift(column, y) - CARD_WIDTH / 2, y })),
    captions: chosen.captions.map(([text, column, y]) => ({ text, x: shift(column, y), y })),
  };
}

/** How many of a column's covered cards show a back, and how many an index. */
function strips(cards: CardView[]): [down: number, up: number] {
  const covered = cards.slice(0, -1);
  const down = covered.filter(({ face }) => face === undefined).length;
  return [down, covered.length - down];
}

export function tightestFan(cards: CardView[]): number {
  const [down, up] = strips(cards);
  return down * LEAST_FACE_DOWN_STEP + up * LEAST_FACE_UP_STEP;
}

/** A column that starts at `top`. It tightens only if it must, and its face-down cards first. */
export function fanned(cards: CardView[], top: number, fit: Fit, stretch: number): CardView[] {
  const [down, up] = strips(cards);
  const room = fit.height - top - CARD_HEIGHT - BOTTOM_MARGIN;
  const within = (least: number, most: number, step: number) =>
    Math.max(least, Math.min(most, step));
  const usual = FACE_UP_STEP * stretch;
  const downStep = within(LEAST_FACE_DOWN_STEP, FACE_DOWN_STEP, (room - up * usual) / (down || 1));
  const loosest = within(usual, LOOSEST_STEP, FINGER_PX / fit.scale);
  const upStep = Math.min(loosest, (room - down * downStep) / (up || 1));
  return cards.map((card, index) => ({
    ...card,
    y: Math.min(index, down) * downStep + Math.max(0, index - down) * upStep,
  }));
}
