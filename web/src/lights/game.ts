/** The state of the Lights Out tab, and what the user can do to it. */
import { computed, effect, signal } from "@preact/signals";
import { Lane, quick, writer } from "../core/lane";
import type { Board, Lights, LightsAnswer } from "../core/types";
import { freshSeed, runErrand } from "../state/errand";
import type { Game } from "../state/game";
import { History } from "../state/history";
import { attempt } from "../state/notice";
import { Search, type Solver } from "../state/search";
import { difficulty, tab } from "../state/settings";
import type { Brush, Layer } from "./edit";
import { WELCOME } from "./presets";
import { readInto } from "./reading";
import { warmUp } from "./warm";

const NO_ANSWER: LightsAnswer = { solution: null, witness: null };

export type Mode = "edit" | "play" | "chase";
export type Reveal = "none" | "next" | "all";

/** Editing changes `start`, and playing changes only `now`. */
interface Round {
  readonly start: Lights;
  readonly now: Lights;
  readonly presses: number;
}

export interface LightsPlace {
  readonly board: Board;
  readonly presses: number;
  readonly mode: Mode;
  readonly reveal: Reveal;
}

function newRound(start: Lights): Round {
  return { start, now: start, presses: 0 };
}

const history = new History(newRound(WELCOME), (round) => round.start.board.cells.length);

export const round = history.present;
export const mode = signal<Mode>("edit");
export const reveal = signal<Reveal>("all");
export const brush = signal<Brush>("light");
export const chosenLayer = signal<Layer>("board");
export const layer = computed(() =>
  mode.value === "edit" && typeof round.value.start.rules.goal === "object"
    ? chosenLayer.value
    : "board",
);

/** The puzzle on the board, which is the one that the answer is for. */
export const puzzle = computed(() => (mode.value === "edit" ? round.value.start : round.value.now));

const lane = new Lane();
const solver: Solver<Lights, LightsAnswer> = {
  solve: (request, onProgress) => lane.call("solveLights", request, onProgress),
  cancel: () => lane.cancel(),
  isFinal: ({ solution, witness }) => witness !== null || solution?.proven === true,
};
export const search = new Search(
  computed(() => (tab.value === "lights" ? puzzle.value : null)),
  solver,
);
const stopWaiting = effect(() => {
  if (search.current.value?.phase !== "finished") return;
  stopWaiting();
  warmUp(lane);
});

/** Changes the puzzle itself, which starts the round again. */
export function edit(change: (start: Lights) => Lights, gesture?: object): void {
  const next = (round: Round): Round => {
    const start = change(round.start);
    return start === round.start ? round : newRound(start);
  };
  attempt(history.change(next, gesture));
}

export function press(cell: number): void {
  attempt(
    history.change(async (round) => {
      const puzzle = round.now;
      const known = search.known.get(puzzle) ?? null;
      const after = await quick.call("press", { puzzle, cell, known });
      if (!after) return round;
      const now = { ...puzzle, board: after.board };
      if (after.known) search.known.set(now, after.known);
      return { ...round, now, presses: round.presses + 1 };
    }),
  );
}

export function restart(): void {
  attempt(history.change((round) => newRound(round.start)));
}

export async function generate(): Promise<void> {
  const { start } = round.value;
  const request = { puzzle: start, difficulty: difficulty.value, seed: freshSeed() };
  const board = await runErrand("generateLights", request);
  await openLights({ ...start, board }, null, false);
}

/** Opens a puzzle to be played, with its answer hidden, unless the player had a place in it. */
export async function openLights(
  start: Lights,
  place: LightsPlace | null,
  isFirst: boolean,
): Promise<void> {
  const opened = place?.presses
    ? { start, now: { ...start, board: place.board }, presses: place.presses }
    : newRound(start);
  await (isFirst ? history.reset(opened) : history.change(() => opened));
  mode.value = place?.mode ?? "play";
  reveal.value = place?.reveal ?? "none";
}

export const lightsGame: Game = {
  history,
  puzzle: computed(() => ({ lights: round.value.start })),
  place: computed((): LightsPlace => {
    const { now, presses } = round.value;
    return { board: now.board, presses, mode: mode.value, reveal: reveal.value };
  }),
  async read(bytes) {
    await history.change(async (round) => newRound(await readInto(round.start, bytes)));
    mode.value = "edit";
    reveal.value = "all";
  },
  export(format, withAnswer) {
    const answer = withAnswer ? (search.current.value?.answer ?? NO_ANSWER) : null;
    return writer.call("exportLights", { puzzle: puzzle.value, answer, format });
  },
};
