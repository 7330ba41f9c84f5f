/** What the Lights Out tab shows, derived from the game and its answer. */
import { computed, signal } from "@preact/signals";
import type { Switch } from "gridmend";
import { chaseOf, reachOf, sumsOf } from "../core/lights";
import type { Board, Size } from "../model/puzzle";
import { sameSize } from "../model/sheet";
import { follow } from "../state/follow";
import { layerOf } from "./edit";
import { layer, mode, puzzle, reveal, search } from "./game";
import { shownWiring } from "./wiring";

/** On a larger board, asking what a press would change holds up the mouse. */
const MOST_CELLS_TO_OUTLINE = 10_000;

/** The answer to draw. For a moment after an edit, it is that of the board before. */
const answer = computed(() => {
  const state = search.state.value;
  const fits = state && sameSize(state.puzzle.board, puzzle.value.board);
  return fits && state.puzzle.rules.wiring?.length === puzzle.value.rules.wiring?.length
    ? state.answer
    : null;
});
const presses = computed(() => answer.value?.presses?.flat());

/** Whether the switches are not the cells themselves: they have names, or are fewer or more. */
export const hasOwnSwitches = computed(() => {
  const { board, rules } = puzzle.value;
  return rules.wiring !== null && (!!rules.names || rules.wiring.length !== board.cells.length);
});

/** The board of switches beside the lights, if they are apart or are being wired. */
export const switchBoard = computed((): Size | null => {
  const { board, rules } = puzzle.value;
  const wiring = shownWiring.value ?? (hasOwnSwitches.value ? rules.wiring : null);
  if (!wiring?.length) return null;
  return wiring.length === board.cells.length ? board : { rows: 1, columns: wiring.length };
});

/** A switch of the answer as its number in reading order. */
export function cellOf(pressed: Switch): number {
  const { board, rules } = puzzle.value;
  if (typeof pressed === "string") return rules.names?.indexOf(pressed) ?? 0;
  return Array.isArray(pressed) ? pressed[0] * board.columns + pressed[1] : pressed;
}

/** The switch to press first, and how often. */
export const nextPress = computed(() => {
  const first = answer.value?.sequence?.[0];
  if (first !== undefined) return { cell: cellOf(first), times: 1 };
  const cell = presses.value?.findIndex((times) => times > 0) ?? -1;
  return cell < 0 ? null : { cell, times: presses.value?.[cell] ?? 1 };
});

export const chaseStep = signal(0);
puzzle.subscribe(() => (chaseStep.value = 0));

export const chase = follow(
  computed(() => {
    const presses = search.current.value?.answer?.presses;
    if (mode.value !== "chase" || !presses) return null;
    return { puzzle: puzzle.value, presses, step: Math.min(chaseStep.value, presses.length) };
  }),
  ({ puzzle, presses, step }) => chaseOf(puzzle, presses, step),
);

/** The weighted sums of the board and of the goal, which no presses can bring together. */
export const witnessSums = follow(
  computed(() => (search.state.value?.answer?.witness ? search.state.value : null)),
  async ({ puzzle, answer }) => answer && sumsOf(puzzle, answer),
);

/** The switch under the mouse or the cursor, and the lights that it would change. */
export const pointed = signal<number | null>(null);
export const reach = follow(
  computed(() => {
    const isOutlined =
      mode.value === "play" && puzzle.value.board.cells.length <= MOST_CELLS_TO_OUTLINE;
    return isOutlined && pointed.value !== null
      ? { puzzle: puzzle.value, cell: pointed.value }
      : null;
  }),
  ({ puzzle, cell }) => reachOf(puzzle, cell),
);

export interface Marking {
  readonly board: Board;
  /** How often to press a switch. */
  readonly presses?: (cell: number) => number | undefined;
  /** The switches to press in turn, where the order matters. */
  readonly order?: readonly number[];
  readonly witness?: readonly number[];
  /** The row of presses that a step of the chase is about. */
  readonly row?: number;
}

export const marking = computed((): Marking => {
  const board = layerOf(puzzle.value, layer.value);
  const step = chase.value;
  if (step?.output && step.input.puzzle === puzzle.value) {
    const { board, presses } = step.output;
    const row = step.input.step;
    return { board, row, presses: (cell) => presses[cell - row * presses.length] };
  }
  if (layer.value === "switches") return { board };
  // While switches are still being learnt, a witness proves nothing about the player's game.
  if (answer.value?.witness && !puzzle.value.rules.observed)
    return { board, witness: answer.value.witness.flat() };
  if (layer.value === "goal" || reveal.value === "none" || mode.value === "chase") return { board };
  const [all, next] = [presses.value, nextPress.value];
  const order = answer.value?.sequence?.map(cellOf);
  if (reveal.value === "all") return { board, order, presses: (cell) => all?.[cell] };
  return { board, presses: (cell) => (cell === next?.cell ? next.times : 0) };
});
