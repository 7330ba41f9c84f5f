/** The state of the pipes tab, and what the user can do to it. */
import { computed, signal } from "@preact/signals";
import { pipes, type PipesLevel } from "gridmend";
import {
  answerOf,
  type PipesAnswer,
  planOf,
  type Play,
  type Review,
  review,
  textRows,
} from "../core/pipes";
import { failure } from "../core/problem";
import type { Mark, Plan } from "../model/puzzle";
import type { Round } from "../model/rounds";
import { painted } from "../model/sheet";
import { boardIsChanging, runErrand } from "../state/errand";
import { boundsOf, type Game, WRITERS } from "../state/game";
import { keep, keepSession } from "../state/kept";
import { type Edit, tellingLosses } from "../state/losses";
import { attempt } from "../state/notice";
import { Pack } from "../state/pack";
import { Search, type Solver } from "../state/search";
import { Session } from "../state/session";
import { difficulty, language, tab } from "../state/settings";
import { showBoard } from "../state/view";
import { words } from "../ui/words";
import { isCity, kindOf, type Tool, weigh, withStroke } from "./edit";

/** A plan with more cells is not made to have one completion, which would take too long. */
const MOST_REASONED_CELLS = 900;
/** The share of such a plan's cells that is erased. */
const ERASED: Record<PipesLevel, number> = { easy: 0.08, medium: 0.2, hard: 0.34 };
const GENERATE_SECONDS = 6;

/** What a first visit shows. */
const WELCOME_ROWS = ["M-4.1-.-4", "..|.|...|", "1-.-3.1-3", "|.|.1-+-4", ".-3...|..", "....2-3.Z"];
const WELCOME: Plan = {
  rows: 6,
  columns: 9,
  cells: Array.from(WELCOME_ROWS.join("")) as Mark[],
  fill: false,
};

export const session = new Session(WELCOME, (plan) => plan.cells.length, boardIsChanging);
keepSession("pipes", session);

export const { mode, start, shown: plan } = session;
export const shown = keep("pipes.shown", signal<"repair" | "faults">("repair"));
export const chosenTool = keep("pipes.tool", signal<Tool>("draw"));
export const hasCityTools = computed(() => mode.value === "edit" && kindOf(start.value) !== "loop");
export const tool = computed(() =>
  !hasCityTools.value && isCity(chosenTool.value) ? "draw" : chosenTool.value,
);

const solver: Solver<Plan, PipesAnswer> = {
  async solve(plan, known, settings) {
    const options = { ...settings, fill: plan.fill, flow: true, known: known?.solved };
    return answerOf(plan, await pipes.solve(textRows(plan), options));
  },
  isFinal: ({ repair, reasons }) => reasons !== null || repair?.proven === true,
};
export const search = new Search(
  computed(() => (tab.value === "pipes" ? start.value : null)),
  solver,
);

export const pack = new Pack(session, openPipes);

const question = signal<{ now: Plan; kind: "hint" | "check" } | null>(null);
/** A hint or a check, which holds until the player changes something. */
export const asked = computed(() =>
  mode.value === "play" && question.value?.now === plan.value ? question.value.kind : null,
);

export function askFor(kind: "hint" | "check"): void {
  question.value = { now: plan.value, kind };
  showBoard();
}

const repaired = computed(() => {
  const answer = search.current.value?.answer;
  return answer?.repair ? answer.solved : null;
});
const needsReview = computed(() => plan.value !== start.value || asked.value !== null);
/** The play that has to be compared with the repair, if there is one. */
export const played = computed(
  (): Play | null =>
    repaired.value &&
    (needsReview.value ? { start: start.value, now: plan.value, known: repaired.value } : null),
);
export const reviews = new Search<Play, Review>(played, {
  solve: (play, _, settings) => review(play, settings),
  isFinal: ({ isStopped }) => !isStopped,
});

/** Changes the plan itself, which starts the round again. */
export const change = tellingLosses(session, weigh);

/** As `change`, for a caller that does not wait. */
export function edit(...how: Parameters<Edit<Plan>>): void {
  attempt(change(...how));
}

export function applyTool(tool: Tool, path: readonly number[], gesture?: object): void {
  if (mode.value === "edit")
    edit(["blocks"], (start) => withStroke(start, tool, path, null), gesture);
  else attempt(session.move((now) => withStroke(now, tool, path, start.value), gesture));
}

export async function generate(): Promise<void> {
  const { rows, columns, cells, fill } = start.value;
  const level = difficulty.value;
  const made = await runErrand(async (signal) => {
    const options = { size: `${rows}x${columns}`, fill, signal, time_limit: GENERATE_SECONDS };
    const isReasoned = fill || cells.length <= MOST_REASONED_CELLS;
    const request = { ...options, level, cities: kindOf(start.value) === "fill" };
    const reasoned = isReasoned ? (await pipes.generate(request)).levels[0] : null;
    if (reasoned || fill) return reasoned;
    const erase = Math.ceil((cells.length - 2) * ERASED[level]);
    return (await pipes.generate({ ...options, erase })).levels[0];
  });
  if (!made) throw failure("not-generated");
  await openPipes(planOf(made.plan, fill));
}

export function openPipes(plan: Plan, pack?: Round<Plan>["pack"]): Promise<void> {
  return session.open(plan, "play", pack);
}

export const pipesGame: Game = {
  session,
  pack,
  puzzle: computed(() => ({ pipes: start.value })),
  async export(format, withAnswer) {
    const plan = start.value;
    const answer = withAnswer ? (await search.answerFor(plan)).solved : undefined;
    if (answer?.solvable === null) throw failure("no-answer");
    // An answer with no blocks would be an empty file, so a complete plan gives itself.
    const form = answer?.count ? "blocks" : "plan";
    const options = { fill: plan.fill, answer, form, lang: language.value } as const;
    return {
      contents: await pipes[WRITERS[format]](textRows(plan), options),
      bounds: boundsOf(answer),
    };
  },
  async explain(lang, signal) {
    const reviewed = played.value && (await reviews.answerFor(played.value));
    const setAside = reviewed ? [...reviewed.mistakes, ...reviewed.unfinished] : [];
    const rest = reviewed ? painted(plan.value, setAside, ".") : start.value;
    const answer = (await search.answerFor(rest)).solved;
    const options = { fill: rest.fill, answer, lang, signal, time_limit: GENERATE_SECONDS };
    const { steps } = await pipes.explain(textRows(rest), options);
    if (setAside.length === 0) return steps;
    const text = words.value.pipes.setAside(setAside.length);
    return [{ title: null, parts: [{ kind: "paragraph", text }] }, ...steps];
  },
};
