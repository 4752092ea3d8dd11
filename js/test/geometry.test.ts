import assert from "node:assert/strict";
import { test } from "node:test";
import { dropTarget, spotAt } from "../src/board/geometry";
import { at, pile, SCALE } from "./board";

const stock = pile("stock", 0, 0, [{ y: 2 }, { y: 0 }]);
const first = pile("1", 0, 200, [{ y: 0 }, { y: 30 }, { y: 60 }]);
const second = pile("2", 110, 200);
const third = pile("3", 220, 200, [{}]);
const board = { scale: SCALE, piles: [stock, first, second, third] };

const drop = (x: number, y: number, legal?: object) =>
  dropTarget(board, first, at(x, y), (each) => each === legal);

test("a point belongs to the uppermost card that covers it", () => {
  assert.equal(spotAt(board, at(50, 229)).card, first.cards[0]);
  assert.equal(spotAt(board, at(50, 231)).card, first.cards[1]);
  assert.equal(spotAt(board, at(50, 399)).card, first.top);
});

test("the edge of a stack belongs to its top card", () => {
  assert.equal(spotAt(board, at(50, 141)).card, stock.top);
});

test("an empty place and the felt just below a pile give the pile alone", () => {
  assert.deepEqual(spotAt(board, at(160, 270)), { pile: second });
  assert.deepEqual(spotAt(board, at(50, 430)), { pile: first });
  assert.equal(spotAt(board, at(50, 450)), undefined);
  assert.equal(spotAt(board, at(105, 270)), undefined);
});

test("a pile that takes the card wins a close call", () => {
  assert.equal(drop(190, 270), second);
  assert.equal(drop(190, 270, third), third);
});

test("a drop square on one column never goes to the next", () => {
  assert.equal(drop(160, 270, third), second);
});

test("a card dropped near home, or far from every pile, goes nowhere", () => {
  assert.equal(drop(90, 300, second), undefined);
  assert.equal(drop(270, 600, third), undefined);
});
