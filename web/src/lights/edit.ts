/** Changes to a puzzle that keep its parts fitting together. None of them is a press. */
import type { Board, Graph, Light, Lights, Rules, Sheet, Size, Wiring } from "../model/puzzle";
import { amountOf, ANY_COLOR, lightCells, lightOf, PLAIN, wiresTo } from "../model/puzzle";
import { filled, mapped, painted, placeOf, resized, sameSize } from "../model/sheet";
import type { Weights } from "../state/losses";
import { relearnt } from "./observed";

export type Brush = "light" | "hole" | "lock" | "any";
/** What is being edited: the board, the picture that is its goal, or what each switch changes. */
export type Layer = "board" | "goal" | "switches";

const USUAL_MOVES = { wrap: PLAIN.wrap, pattern: PLAIN.pattern };
/** The rules that a wiring or a graph brings, when there is neither. */
export const UNWIRED = { wiring: null, graph: null, directed: false, names: null, observed: null };

function pictureOf({ board, rules: { goal } }: Lights): Sheet<number> | null {
  return typeof goal === "object" ? { ...board, cells: goal.picture } : null;
}

function locksOf({ board, rules }: Lights): Sheet<number> {
  return rules.locked ? { ...board, cells: rules.locked } : filled(board, 0);
}

function locked(cells: readonly number[]): Rules["locked"] {
  return cells.includes(1) ? cells : null;
}

export function layerOf(puzzle: Lights, layer: Layer): Board {
  const picture = layer === "goal" && pictureOf(puzzle);
  const isHole = (cell: number): boolean => puzzle.board.cells[cell] === null;
  return picture ? mapped(picture, (light, cell) => (isHole(cell) ? null : light)) : puzzle.board;
}

/**
 * The wiring for another board, on which each light keeps its row and column. If the switches are
 * the lights themselves, that stays so, and a new light's switch changes only itself.
 */
function rewired({ board: before, rules }: Lights, wiring: Wiring, after: Board): Wiring {
  const numbers = new Map(lightCells(after).map((cell, light) => [cell, light]));
  const moved = lightCells(before).map((cell) => {
    const { row, column } = placeOf(before, cell);
    return column < after.columns ? numbers.get(row * after.columns + column) : undefined;
  });
  const lists = wiring.map((wires) =>
    wires.flatMap((wire) => {
      const light = moved[lightOf(wire)];
      return light === undefined ? [] : wiresTo(light, amountOf(wire));
    }),
  );
  if (rules.names || wiring.length !== moved.length) return lists;
  const listOf = new Map(moved.map((light, old) => [light, lists[old]]));
  return [...numbers.values()].map((light) => listOf.get(light) ?? [light]);
}

/** A board of any size and holes. Whatever else is said of each cell keeps its top left corner. */
export function withBoard(puzzle: Lights, board: Board): Lights {
  const { goal, wiring, observed } = puzzle.rules;
  const fitted = (cells: readonly number[]): readonly number[] =>
    sameSize(board, puzzle.board) ? cells : resized({ ...puzzle.board, cells }, board, 0).cells;
  const locks = puzzle.rules.locked && fitted(puzzle.rules.locked);
  return {
    board,
    rules: {
      ...puzzle.rules,
      goal: typeof goal === "object" ? { picture: fitted(goal.picture) } : goal,
      locked: locks && locked(locks.map((lock, at) => (board.cells[at] === null ? 0 : lock))),
      wiring: wiring && rewired(puzzle, wiring, board),
      observed: observed && observed.map((seen) => ({ ...seen, cells: fitted(seen.cells) })),
    },
  };
}

function withLayer(puzzle: Lights, layer: Layer, next: Board): Lights {
  if (layer !== "goal") return withBoard(puzzle, next);
  return withRules(puzzle, { goal: { picture: next.cells.map((light) => light ?? 0) } });
}

export function withLights(
  puzzle: Lights,
  layer: Layer,
  path: readonly number[],
  value: Light,
): Lights {
  return withLayer(puzzle, layer, painted(layerOf(puzzle, layer), path, value));
}

/** The first cell changes, and the rest of the path follows it. Each brush spares the others' work. */
export function withStroke(
  puzzle: Lights,
  layer: Layer,
  brush: Brush,
  path: readonly number[],
): Lights {
  const { cells } = layerOf(puzzle, layer);
  const isHole = (cell: number): boolean => cells[cell] === null;
  const lights = path.filter((cell) => !isHole(cell));
  if (brush === "lock") {
    const locks = locksOf(puzzle);
    const next = painted(locks, lights, locks.cells[path[0] ?? 0] ? 0 : 1);
    return { ...puzzle, rules: { ...puzzle.rules, locked: locked(next.cells) } };
  }
  const first = cells[path[0] ?? 0] ?? null;
  if (brush === "any")
    return withLights(puzzle, layer, lights, first === ANY_COLOR ? 0 : ANY_COLOR);
  if (brush === "hole" && first !== null) return withLights(puzzle, layer, path, null);
  if (first === null && layer === "goal") return puzzle;
  if (first === null) return withLights(puzzle, layer, path.filter(isHole), 0);
  return withLights(puzzle, layer, lights, (first + 1) % puzzle.rules.colors);
}

export function withAll(puzzle: Lights, layer: Layer, value: number): Lights {
  const all = mapped(puzzle.board, (light) => (light === null ? null : value));
  return withLayer(puzzle, layer, all);
}

/** Lights that fewer colours cannot hold take the last colour. With more, no light is simply lit. */
export function withRules(puzzle: Lights, change: Partial<Rules>): Lights {
  const rules = { ...puzzle.rules, ...change };
  const fit = (light: number): number => Math.min(light, rules.colors - 1);
  const goal =
    typeof rules.goal === "object" ? { picture: rules.goal.picture.map(fit) } : rules.goal;
  const litOnly = rules.litOnly && rules.colors === 2;
  const board = mapped(puzzle.board, (light) => light && fit(light));
  const observed =
    rules.observed && rules.observed.map((seen) => ({ ...seen, cells: seen.cells.map(fit) }));
  return relearnt({ board, rules: { ...rules, goal, litOnly, observed } });
}

/** A wiring takes the place of the pattern, the wrapping and the graph. */
export function withWiring(puzzle: Lights, wiring: Wiring, names: Rules["names"]): Lights {
  return withRules(puzzle, { ...USUAL_MOVES, ...UNWIRED, includesSelf: true, wiring, names });
}

export function withSize(puzzle: Lights, size: Size): Lights {
  return withBoard(puzzle, resized(puzzle.board, size, 0));
}

/** Another board altogether, with those of the rules that say nothing of single cells. */
export function onNewBoard({ rules }: Lights, board: Board, graph: Graph | null = null): Lights {
  const goal = typeof rules.goal === "object" ? PLAIN.goal : rules.goal;
  const moves = graph === null ? {} : USUAL_MOVES;
  return { board, rules: { ...rules, ...moves, ...UNWIRED, goal, graph, locked: null } };
}

/** How much of each part has been entered. */
export function weigh({ board, rules }: Lights): Weights {
  const { goal, wiring, observed } = rules;
  // A hole, and a light that may end in any colour, count as one step of colour does.
  const sum = (cells: readonly Light[]): number =>
    cells.reduce((sum: number, light) => sum + Math.abs(light ?? 1), 0);
  return {
    lights: sum(board.cells),
    picture: typeof goal === "object" ? 1 + sum(goal.picture) : 0,
    locks: sum(rules.locked ?? []),
    wiring: wiring?.reduce((count, wires) => count + wires.length, 0),
    graph: typeof rules.graph === "object" ? rules.graph?.length : 0,
    names: rules.names?.length,
    observed: observed?.reduce((count, seen) => count + 1 + sum(seen.cells), 0),
  };
}
