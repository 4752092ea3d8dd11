import assert from "node:assert/strict";
import { test } from "node:test";
import { Film } from "../src/replay/film";
import type { FilmView, Frame } from "../src/types";

/** The game is 0, 1, 2. Frame 3 stands in for 2, and 4, 5 are kept after the end. */
const frames: Partial<Frame>[] = [
  { parent: -1, next: [1] },
  { parent: 0, next: [2, 3] },
  { parent: 1, next: [4] },
  { parent: 1, next: [], begins: "alternative" },
  { parent: 2, next: [5], begins: "kept" },
  { parent: 4, next: [] },
];
const film = new Film({ frames } as FilmView);

test("a line kept at the end is no part of the game's own", () => {
  assert.deepEqual(film.line(0), [0, 1, 2]);
  assert.deepEqual(film.line(film.lineOf(5)), [0, 1, 2, 4, 5]);
});

test("leaving a line goes to the move that it stands in for, or else follows", () => {
  assert.deepEqual([film.replaced(3), film.replaced(5)], [2, 2]);
});

test("only a kept line counts as kept", () => {
  assert.deepEqual(
    [2, 3, 4, 5].map((id) => film.isKept(id)),
    [false, false, true, true],
  );
});
