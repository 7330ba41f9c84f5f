/** The state of the Lights Out tab, and what the user can do to it. */
import { computed, effect, signal } from "@preact/signals";
import { lights, type LightsSolved } from "gridmend";
import type { FunctionComponent } from "preact";
import { optionsOf } from "../core/lights";
import { failure } from "../core/problem";
import { type Board, type Lights, PLAIN } from "../model/puzzle";
import type { Round } from "../model/rounds";
import { rowsOf, sheetOf } from "../model/sheet";
import { boardIsChanging, runErrand } from "../state/errand";
import { boundsOf, type Game, WRITERS } from "../state/game";
import { keep, keepSession } from "../state/kept";
import { type Edit, tellingLosses } from "../state/losses";
import { attempt } from "../state/notice";
import { Pack } from "../state/pack";
import { Search, type Solver } from "../state/search";
import { Session } from "../state/session";
import { difficulty, language, tab } from "../state/settings";
import { type Brush, type Layer, weigh } from "./edit";
import { WELCOME } from "./presets";
import { warmUp } from "./warm";

/** The most lights, and switches, that the editor of switches takes. */
export const MOST_WIRED = 100;
const GENERATE_SECONDS = 6;

export const session = new Session(WELCOME, ({ board }) => board.cells.length, boardIsChanging);
keepSession("lights", session, ({ board, rules }) => ({ board, rules: { ...PLAIN, ...rules } }));

export const { mode, start, shown: puzzle } = session;
export const reveal = keep("lights.reveal", signal<"none" | "next" | "all">("all"));
/** Draws presses on the screenshot that a board was read from. It is fetched with the first one. */
export const pictureOfPresses = signal<FunctionComponent<{
  board: Board;
  presses: readonly number[];
}> | null>(null);
export const chosenLayer = keep("lights.layer", signal<Layer>("board"));
export const layers = computed((): Layer[] => {
  const { board, rules } = start.value;
  const canWire =
    !rules.graph &&
    !rules.observed &&
    Math.max(board.cells.length, rules.wiring?.length ?? 0) <= MOST_WIRED;
  const has = { board: true, goal: typeof rules.goal === "object", switches: canWire };
  return (["board", "goal", "switches"] as const).filter((name) => has[name]);
});
export const layer = computed(() =>
  mode.value === "edit" && layers.value.includes(chosenLayer.value) ? chosenLayer.value : "board",
);

export const chosenBrush = keep("lights.brush", signal<Brush>("light"));
export const brushes = computed((): Brush[] => {
  const { graph, observed } = start.value.rules;
  if (layer.value === "goal") return ["light", "any"];
  if (observed) return ["light", "hole"];
  return graph ? ["light", "lock"] : ["light", "hole", "lock"];
});
export const brush = computed(() =>
  brushes.value.includes(chosenBrush.value) ? chosenBrush.value : "light",
);

/** Chasing goes row by row, and takes the presses in any order. */
export const canChase = computed(() => {
  const { graph, litOnly, names, observed } = start.value.rules;
  return !graph && !litOnly && !names && !observed;
});
effect(() => {
  if (mode.value === "chase" && !canChase.value) mode.value = "play";
});

const solver: Solver<Lights, LightsSolved> = {
  solve: (puzzle, known, settings) =>
    lights.solve(rowsOf(puzzle.board), { ...optionsOf(puzzle), ...settings, known }),
  isFinal: ({ solvable, proven }) => solvable === false || proven === true,
};
/** Before the first switch is learnt, there is nothing to solve. */
export const hasNoSwitches = computed(() => start.value.rules.wiring?.length === 0);
export const search = new Search(
  computed(() => (tab.value === "lights" && !hasNoSwitches.value ? puzzle.value : null)),
  solver,
);
const stopWaiting = effect(() => {
  if (search.current.value?.phase !== "finished") return;
  queueMicrotask(stopWaiting);
  void warmUp();
});

export const pack = new Pack(session, openLights);
pack.tickWhen(() => mode.value === "play" && search.current.value?.answer?.count === 0);

/** Changes the puzzle itself, which starts the round again. */
export const change = tellingLosses(session, weigh);

/** As `change`, for a caller that does not wait. */
export function edit(...how: Parameters<Edit<Lights>>): void {
  attempt(change(...how));
}

export function press(cell: number): void {
  attempt(
    session.move(async (puzzle) => {
      const options = { ...optionsOf(puzzle), known: search.known.get(puzzle) };
      const after = await lights.press(rowsOf(puzzle.board), cell, options);
      if (!after.allowed) return puzzle;
      const now = { ...puzzle, board: sheetOf(after.board) };
      if (after.known) search.known.set(now, after.known);
      return now;
    }),
  );
}

export async function generate(): Promise<void> {
  const puzzle = start.value;
  const request = { ...optionsOf(puzzle), board: rowsOf(puzzle.board), level: difficulty.value };
  const { levels } = await runErrand((signal) =>
    lights.generate({ ...request, signal, time_limit: GENERATE_SECONDS }),
  );
  if (!levels[0]) throw failure("not-generated");
  await openLights({ board: sheetOf(levels[0].board), rules: { ...puzzle.rules, observed: null } });
}

/** Opens a puzzle to be played, with its answer hidden. */
export async function openLights(puzzle: Lights, pack?: Round<Lights>["pack"]): Promise<void> {
  reveal.value = "none";
  await session.open(puzzle, "play", pack);
}

export const lightsGame: Game = {
  session,
  pack,
  puzzle: computed(() => ({ lights: start.value })),
  async export(format, withAnswer) {
    const puzzle = start.value;
    const answer = withAnswer ? await search.answerFor(puzzle) : undefined;
    if (answer?.solvable === null) throw failure("no-answer");
    const options = { ...optionsOf(puzzle), answer, lang: language.value };
    return {
      contents: await lights[WRITERS[format]](rowsOf(puzzle.board), options),
      bounds: boundsOf(answer),
    };
  },
  async explain(lang, signal) {
    const puzzle = session.shown.value;
    const options = { ...optionsOf(puzzle), answer: await search.answerFor(puzzle), lang, signal };
    return (await lights.explain(rowsOf(puzzle.board), options)).steps;
  },
};
