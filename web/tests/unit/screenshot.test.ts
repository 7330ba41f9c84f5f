import assert from "node:assert/strict";
import { test } from "node:test";
import { withCornerMoved } from "../../src/screenshot/geometry";
import { type Color, orderLike } from "../../src/screenshot/legend";

const BLACK: Color = [0, 0, 0];
const RED: Color = [220, 30, 30];
const WHITE: Color = [250, 250, 250];

test("a later picture keeps the meaning of the colours, even of those that it lacks", () => {
  assert.deepEqual(orderLike([BLACK, RED, WHITE], [[245, 245, 245], BLACK, RED]), [2, 0, 1]);
  // A dark board, which alone would be taken for all lit.
  assert.deepEqual(orderLike([null, BLACK], [BLACK, WHITE]), [1, 0]);
  assert.deepEqual(orderLike([BLACK, WHITE], [WHITE, null]), [1, 0]);
});

test("the colours of another game keep their own order", () => {
  assert.deepEqual(orderLike([BLACK, RED], [WHITE, BLACK]), [0, 1]);
  assert.deepEqual(orderLike([BLACK, RED, WHITE], [WHITE, BLACK]), [0, 1, 2]);
});

test("a corner stays on the picture, and short of the opposite corner", () => {
  const moved = (isFar: boolean, by: number): number[] =>
    withCornerMoved([20, 20, 50, 50], [isFar, isFar], [by, by], { width: 100, height: 200 });
  assert.deepEqual(moved(false, -99), [0, 0, 70, 70]);
  assert.deepEqual(moved(false, 99), [65, 60, 5, 10]);
  assert.deepEqual(moved(true, 999), [20, 20, 80, 180]);
});
