import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { History } from "../../src/state/history";

const adding = (item: number) => (list: number[]) => [...list, item];

test("changes that wait for the core still happen in order, also with an undo", async () => {
  const history = new History<number[]>([], () => 1);
  void history.change((list) => tick([...list, 1]));
  void history.change(adding(2));
  void history.undo();
  await history.change(adding(3));
  assert.deepEqual(history.present.value, [1, 3]);
  assert.equal(history.canRedo.value, false);
});

test("a gesture is one step, made from the value before it", async () => {
  const history = new History([0], () => 1);
  const gesture = {};
  for (const item of [1, 2, 3]) await history.change(adding(item), gesture);
  assert.deepEqual(history.present.value, [0, 3]);
  await history.undo();
  assert.deepEqual([history.present.value, history.canUndo.value], [[0], false]);
});

test("a change that fails or changes nothing is no step", async () => {
  const history = new History([0], () => 1);
  await assert.rejects(history.change(() => Promise.reject(new Error("refused"))));
  await history.change((list) => list);
  assert.equal(history.canUndo.value, false);
});

test("a huge value keeps only a few steps", async () => {
  const history = new History<number[]>([], () => 10_000_000);
  for (const item of [1, 2, 3, 4]) await history.change(adding(item));
  while (history.canUndo.value) await history.undo();
  assert.deepEqual(history.present.value, [1, 2]);
});
