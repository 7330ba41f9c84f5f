/** The state of the pipes tab, and what the user can do to it. */
import { computed, signal } from "@preact/signals";
import { Lane, reader, writer } from "../core/lane";
import type { Mark, PipesAnswer, Plan, Review } from "../core/types";
import { freshSeed, runErrand } from "../state/errand";
import type { Game } from "../state/game";
import { History } from "../state/history";
import { attempt, tellNotes } from "../state/notice";
import { Search, type Solver } from "../state/search";
import { difficulty, tab } from "../state/settings";
import { isCity, type Tool, withStroke } from "./edit";

export type Mode = "edit" | "play";
export type Shown = "repair" | "faults";

/** Editing changes `start`, and playing only adds blocks in `now`. */
interface Round {
  readonly start: Plan;
  readonly now: Plan;
}

export interface PipesPlace {
  readonly now: Plan;
  readonly mode: Mode;
}

const NO_ANSWER: PipesAnswer = { repair: null, reasons: null, lowerBound: 0 };

/** What a first visit shows. */
const WELCOME_ROWS = ["M-4.1-.-4", "..|.|...|", "1-.-3.1-3", "|.|.1-+-4", ".-3...|..", "....2-3.Z"];
const WELCOME: Plan = { rows: 6, columns: 9, cells: Array.from(WELCOME_ROWS.join("")) as Mark[] };

function newRound(start: Plan): Round {
  return { start, now: start };
}

const history = new History(newRound(WELCOME), (round) => round.start.cells.length);

export const round = history.present;
export const mode = signal<Mode>("edit");
export const shown = signal<Shown>("repair");
export const chosenTool = signal<Tool>("draw");
export const tool = computed(() =>
  mode.value === "play" && isCity(chosenTool.value) ? "draw" : chosenTool.value,
);

/** The plan on the board. */
export const plan = computed(() => (mode.value === "edit" ? round.value.start : round.value.now));

const lane = new Lane("mender");
const solver: Solver<Plan, PipesAnswer> = {
  solve: (request, onProgress) => lane.call("solvePipes", request, onProgress),
  cancel: () => lane.cancel(),
  isFinal: ({ repair, reasons }) => reasons !== null || repair?.proven === true,
};
export const search = new Search(
  computed(() => (tab.value === "pipes" ? round.value.start : null)),
  solver,
);

const lastAdvice = signal<{ now: Plan; asked: "hint" | "check"; review: Review } | null>(null);
/** A hint or a check, which holds until the player changes something. */
export const advice = computed(() =>
  mode.value === "play" && lastAdvice.value?.now === plan.value ? lastAdvice.value : null,
);

export async function askFor(asked: "hint" | "check"): Promise<void> {
  const { start, now } = round.value;
  const repair = search.current.value?.answer?.repair;
  if (!repair) return;
  lastAdvice.value = { now, asked, review: await runErrand("review", { start, now, repair }) };
}

/** Changes the plan itself, which starts the round again. */
export function edit(change: (start: Plan) => Plan | Promise<Plan>, gesture?: object): void {
  const next = async (round: Round): Promise<Round> => {
    const start = await change(round.start);
    return start === round.start ? round : newRound(start);
  };
  attempt(history.change(next, gesture));
}

export function applyTool(tool: Tool, path: readonly number[], gesture?: object): void {
  if (mode.value === "edit") {
    edit((start) => withStroke(start, tool, path, null), gesture);
    return;
  }
  const next = async (round: Round): Promise<Round> => {
    const now = await withStroke(round.now, tool, path, round.start);
    return now === round.now ? round : { ...round, now };
  };
  attempt(history.change(next, gesture));
}

export function restart(): void {
  attempt(history.change((round) => newRound(round.start)));
}

export async function generate(): Promise<void> {
  const { rows, columns } = round.value.start;
  const request = { size: { rows, columns }, difficulty: difficulty.value, seed: freshSeed() };
  await openPipes(await runErrand("generatePipes", request), null, false);
}

/** Opens a plan to be played, unless the player had another place in it. */
export async function openPipes(
  start: Plan,
  place: PipesPlace | null,
  isFirst: boolean,
): Promise<void> {
  const opened = { start, now: place?.now ?? start };
  await (isFirst ? history.reset(opened) : history.change(() => opened));
  mode.value = place?.mode ?? "play";
}

export const pipesGame: Game = {
  history,
  puzzle: computed(() => ({ pipes: round.value.start })),
  place: computed((): PipesPlace => ({ now: round.value.now, mode: mode.value })),
  async read(bytes) {
    const { plan, notes } = await reader.call("readPlan", bytes);
    await history.change(() => newRound(plan));
    tellNotes(notes);
    mode.value = "edit";
    shown.value = "repair";
  },
  export(format, withAnswer) {
    const answer = withAnswer ? (search.current.value?.answer ?? NO_ANSWER) : null;
    return writer.call("exportPipes", {
      plan: answer ? round.value.start : plan.value,
      answer,
      format,
    });
  },
};
