import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../src/input/cursor";
import { pile } from "./board";

// Node 18 lacks it.
Array.prototype.toSorted ??= function (compare) {
  return [...this].sort(compare);
};

const stock = pile("stock", 0, 0);
const foundation = pile("f", 220, 0);
const hive = pile("hive", 0, 400);
const first = pile("1", 0, 200, [{}, { lift: 1 }, { lift: 2 }]);
const second = pile("2", 220, 200, [{ lift: 0 }, { lift: 0 }]);

function cursorOn(start: object) {
  const cursor = new Cursor({ piles: [second, first, hive, foundation, stock] });
  cursor.go(start);
  return cursor;
}

function walk(cursor: Cursor, times: number, step: () => void) {
  return Array.from({ length: times }, () => {
    step();
    return cursor.inWords;
  });
}

test("across, it goes round in reading order with the numbered piles last", () => {
  const cursor = cursorOn(stock);
  assert.deepEqual(
    walk(cursor, 5, () => cursor.across(1)),
    ["f.", "hive.", "1.", "2.", "stock."],
  );
  cursor.across(-1);
  assert.equal(cursor.spot.pile, second);
});

test("upwards, it stops at each card that can be lifted, then at the pile above", () => {
  const cursor = cursorOn(first);
  assert.deepEqual(
    walk(cursor, 3, () => cursor.along(-1, false)),
    ["card 1, in 1.", "stock.", "stock."],
  );
});

test("cards that move together are one stop, and so is a pile while a card is held", () => {
  const [together, holding] = [cursorOn(second), cursorOn(first)];
  together.along(-1, false);
  holding.along(-1, true);
  assert.deepEqual([together.spot.pile, holding.spot.pile], [foundation, stock]);
});

test("a card that cannot be lifted gives way to the top of its pile", () => {
  const cursor = cursorOn(stock);
  cursor.go(first, first.cards[0]);
  assert.equal(cursor.spot.card, first.top);
});
