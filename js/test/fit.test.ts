import assert from "node:assert/strict";
import { test } from "node:test";
import { fanned, fit, tightestFan } from "../src/board/fit";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const places = [{ fansAcross: 104 }, ...COLUMNS.map(() => ({ fansAcross: 0, fansDown: true }))];
const traditional = {
  columns: 7,
  height: 700,
  spots: [[1, 0], ...COLUMNS.map((column) => [column, 160])],
  captions: [["Waste", 1, 0]],
};
const wide = {
  columns: 10,
  height: 540,
  spots: [[0, 0], ...COLUMNS.map((column) => [column + 3, 0])],
  captions: [],
};
const layout = { places, arrangements: [traditional, wide] };

const fitted = (width: number, height: number, fan = 0, mirrored = false) =>
  fit(layout, { width, height, upright: height > width }, fan, mirrored);
const column = (down: number, up: number) => [
  ...Array.from({ length: down }, () => ({})),
  ...Array.from({ length: up }, () => ({ face: "Ks" })),
];
const drops = (cards: object[], height: number, scale = 1, stretch = 1) =>
  fanned(cards, 0, { height, scale }, stretch).map(({ y }) => y);

test("every pile and the longest column stay on any felt, and no two columns overlap", () => {
  const longest = column(6, 13);
  for (const width of [320, 559, 560, 900, 2500]) {
    for (const height of [250, 480, 900, 1600]) {
      const result = fitted(width, height, tightestFan(longest));
      const spots = result.spots.slice(1);
      for (const [index, { x, y }] of spots.entries()) {
        const where = `column ${index} at ${width} × ${height}`;
        assert.ok(x >= 0 && (x + 100) * result.scale <= width, where);
        assert.ok(index === 0 || x - spots[index - 1].x > 103.99, where);
        const lowest = y + fanned(longest, y, result, 1).at(-1).y + 140;
        assert.ok(lowest * result.scale <= height, where);
      }
    }
  }
});

test("the wide arrangement is taken only where it makes the cards larger", () => {
  assert.equal(fitted(800, 700).spots[1].y, 160);
  assert.equal(fitted(1400, 500).spots[1].y, 0);
  assert.equal(fitted(3000, 3000).spots[1].y, 160);
  assert.equal(fitted(3000, 3000).scale, 1.4);
});

test("a long column shrinks the cards, but never moves the piles to another arrangement", () => {
  const [fresh, late] = [fitted(700, 480), fitted(700, 480, 400)];
  assert.ok(late.scale < fresh.scale);
  assert.equal(late.spots[1].y, fresh.spots[1].y);
});

test("a felt with no size yet gives finite places", () => {
  const { scale, height, spots } = fitted(0, 0);
  assert.ok([scale, height, ...spots.map(({ x }) => x)].every(Number.isFinite));
});

test("mirroring swaps the columns, and leaves the waste room to open to the right", () => {
  const [usual, mirrored] = [fitted(764, 700), fitted(764, 700, 0, true)];
  assert.deepEqual(mirrored.spots.slice(1), usual.spots.slice(1).reverse());
  assert.equal(mirrored.spots[0].x, usual.spots[6].x - 104);
  assert.equal(mirrored.captions[0].x, mirrored.spots[0].x + 50);
});

test("a fan tightens only when it must, and its face-down cards first", () => {
  assert.deepEqual(drops(column(2, 3), 1000), [0, 13, 26, 57, 88]);
  assert.deepEqual(drops(column(2, 3), 146 + 78), [0, 8, 16, 47, 78]);
  assert.deepEqual(drops(column(2, 3), 146 + tightestFan(column(2, 3))), [0, 4, 8, 34, 60]);
  assert.deepEqual(drops([], 1000), []);
});

test("small cards spread for a finger, and large faces for their indices", () => {
  assert.deepEqual(drops(column(0, 2), 1000, 0.4), [0, 46]);
  assert.deepEqual(drops(column(0, 2), 1000, 1, 1.25), [0, 38.75]);
});
