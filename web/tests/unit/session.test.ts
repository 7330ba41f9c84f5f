import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { restoredRounds, storedRounds } from "../../src/model/rounds";
import { Session } from "../../src/state/session";

const adding = (item: number) => (list: number[]) => [...list, item];

function started(cells = 1): Session<number[]> {
  return new Session<number[]>(
    [],
    () => cells,
    () => undefined,
  );
}

test("changes that wait for the core still happen in order, also with an undo", async () => {
  const session = started();
  void session.edit((list) => tick([...list, 1]));
  void session.edit(adding(2));
  void session.undo();
  await session.edit(adding(3));
  assert.deepEqual([session.start.value, session.canRedo.value], [[1, 3], false]);
});

test("a gesture is one step, made from the value before it", async () => {
  const [session, gesture] = [started(), {}];
  for (const item of [1, 2, 3]) await session.edit(adding(item), gesture);
  assert.deepEqual(session.start.value, [3]);
  await session.undo();
  assert.deepEqual([session.start.value, session.canUndo.value], [[], false]);
});

test("a change that fails or changes nothing is no step", async () => {
  const session = started();
  await assert.rejects(session.edit(() => Promise.reject(new Error("refused"))));
  await session.edit((list) => [...list]);
  assert.equal(session.canUndo.value, false);
});

test("a huge puzzle keeps only a few steps", async () => {
  const session = started(10_000_000);
  for (const item of [1, 2, 3, 4]) await session.edit(adding(item));
  while (session.canUndo.value) await session.undo();
  assert.deepEqual(session.start.value, [1, 2]);
});

test("undo in play takes back moves and then the opening, but never an edit", async () => {
  const session = started();
  const state = (): unknown[] => [session.mode.value, session.shown.value];
  await session.edit(adding(0));
  await session.open([1], "play");
  await session.move(adding(2));
  await session.undo();
  await session.undo();
  assert.deepEqual(state(), ["edit", [0]]);
  session.mode.value = "play";
  assert.equal(session.canUndo.value, false);
  await session.redo();
  await session.redo();
  assert.deepEqual(state(), ["play", [1, 2]]);
});

test("a puzzle comes back with its moves, but not on another way through a pack", async () => {
  const session = started();
  const pack = { levels: [{ puzzle: [1], title: null }], chosen: 0, solved: [], attempt: 1 };
  await session.open([1], "play", pack);
  await session.move(adding(2));
  await session.edit(adding(3));
  await session.open([1], "play", pack);
  assert.deepEqual(session.now.value, [1, 2]);
  await session.open([1], "play", { ...pack, attempt: 2 });
  assert.deepEqual(session.now.value, [1]);
});

test("stored rounds come back whole, and where room is short the oldest steps go", async () => {
  const cells = new Array<number>(250_000).fill(0);
  const session = new Session(
    { cells, note: null as number[] | null },
    () => 1,
    () => undefined,
  );
  for (let step = 0; step < 20; step++) {
    const change = step % 3 ? "move" : "edit";
    await session[change](({ cells }) => ({
      cells: cells.with(step, 1),
      note: step % 2 ? [step] : null,
    }));
  }
  await session.undo();
  const rounds = session.rounds.value;
  const text = storedRounds(rounds, Infinity);
  assert.ok(text.length < 510_000, "small changes are stored as such");
  assert.equal(JSON.stringify(restoredRounds(text)), JSON.stringify(rounds));

  const cut = restoredRounds(storedRounds(rounds, text.length - 100));
  assert.equal(JSON.stringify(cut.present), JSON.stringify(rounds.present));
  assert.ok(cut.past.length > 0 && cut.past.length < rounds.past.length);
});
