import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../src/board/layout";
import type { Lights } from "../../src/model/puzzle";
import { withRules, withSize, withStroke } from "../../src/lights/edit";
import { relearnt } from "../../src/lights/observed";
import { PLAIN } from "../../src/model/puzzle";
import { cellsBetween, placeOf } from "../../src/model/sheet";

const PUZZLE: Lights = {
  board: { rows: 2, columns: 2, cells: [2, null, 0, 1] },
  rules: { ...PLAIN, colors: 3, goal: { picture: [0, 0, 2, 1] } },
};

test("a drag between any two cells takes a shortest path of neighbours", () => {
  const size = { rows: 5, columns: 7 };
  const distance = (from: number, to: number): number => {
    const [one, other] = [placeOf(size, from), placeOf(size, to)];
    return Math.abs(one.row - other.row) + Math.abs(one.column - other.column);
  };
  for (let from = 0; from < 35; from++) {
    for (let to = 0; to < 35; to++) {
      const path = cellsBetween(size, from, to);
      assert.equal(path.length, distance(from, to));
      path.forEach((cell, index) => assert.equal(distance(path[index - 1] ?? from, cell), 1));
    }
  }
});

test("painting lights spares the holes, and painting the goal spares the board", () => {
  assert.deepEqual(withStroke(PUZZLE, "board", "light", [3, 1, 0]).board.cells, [2, null, 0, 2]);
  const { board, rules } = withStroke(PUZZLE, "goal", "light", [0, 1]);
  assert.deepEqual([board, rules.goal], [PUZZLE.board, { picture: [1, 0, 2, 1] }]);
});

test("the goal follows the board's size and colours", () => {
  const { board, rules } = withRules(withSize(PUZZLE, { rows: 3, columns: 1 }), { colors: 2 });
  assert.deepEqual([board.cells, rules.goal], [[1, 0, 0], { picture: [0, 1, 0] }]);
});

test("a board fits its room in whole device pixels, and each zoom step enlarges it", () => {
  for (const density of [1, 1.5, 3]) {
    const cells = [0, 1, 2].map((zoom) => {
      const layout = layOut(
        { rows: 200, columns: 200 },
        { width: 320, height: 400, density },
        zoom,
      );
      assert.equal(layout.scrolls, zoom > 0);
      return layout.cell * density;
    });
    assert.deepEqual(cells, [...new Set(cells.map(Math.round))]);
  }
});

test("learnt switches follow a later change of the colours", () => {
  const observed = [
    { pressed: null, cells: [2, 0] },
    { pressed: "lever", cells: [0, 2] },
  ];
  const board = { rows: 1, columns: 2, cells: [0, 2] };
  const puzzle = relearnt({ board, rules: { ...PLAIN, colors: 3, observed } });
  assert.deepEqual([puzzle.rules.names, puzzle.rules.wiring], [["lever"], [[0, [1, -1]]]]);
  assert.deepEqual(withRules(puzzle, { colors: 5 }).rules.wiring, [
    [
      [0, -2],
      [1, 2],
    ],
  ]);
});
