/** Where the learner is on the ladder of problems, and what is remembered of each problem. */
import { computed, effect, signal } from "@preact/signals";
import { keep } from "../state/kept";
import { language, remembered } from "../state/settings";
import { isBegun } from "./drafts";
import { exercises, loading } from "./judge";
import { SCRIPT_LANGUAGES } from "./runner/protocol";
import { perKey, SharedList } from "./storage";

const MOST_COUNTEREXAMPLES = 8;
/** For one problem. The browser's storage is small, and the drafts matter more. */
const MOST_CHARACTERS = 250_000;

export const ladder = computed(() => (loading.value === "done" ? exercises(language.value) : []));
export const solved = new SharedList("practice.solved");
export const scriptLanguage = remembered("practice.language", SCRIPT_LANGUAGES, "python");
const chosenProblem = keep("practice.problem", signal<string | null>(null));

/** The chosen problem. A new visit opens the first unsolved one, and prefers one that was begun. */
export const exercise = computed(() => {
  const all = ladder.value;
  const open = all.filter(({ statement }) => !solved.items.peek().includes(statement.name));
  return (
    all.find(({ statement }) => statement.name === chosenProblem.value) ??
    open.find(({ statement }) => isBegun(statement.name)) ??
    open[0] ??
    all[0]
  );
});

// From then on it counts as chosen, so that solving it does not make the page move on.
effect(() => {
  if (exercise.value) chosenProblem.value = exercise.value.statement.name;
});

export const READINGS = ["statement", "editorial", "solution"] as const;
export const reading = signal<(typeof READINGS)[number]>("statement");

export function openProblem(name: string): void {
  chosenProblem.value = name;
  reading.value = "statement";
}

/** How many steps of a problem's editorial are shown. */
export const stepsShown = perKey((problem) => keep(`practice.steps.${problem}`, signal(1)));
/** The step that the learner has just asked for, until it has been brought into view. */
export const soughtStep = signal<number | null>(null);

export function openStep(problem: string, step: number): void {
  stepsShown(problem).value = Math.max(step, stepsShown(problem).value);
  soughtStep.value = step;
  reading.value = "editorial";
}

/** The text in a problem's input box, or `null` for the sample. */
export const ownInput = perKey((problem) =>
  keep(`practice.input.${problem}`, signal<string | null>(null)),
);

/** The inputs on which a program has failed, the newest first. */
export const counterexamples = perKey((problem) => new SharedList(`practice.failed.${problem}`));

export function keepCounterexample(problem: string, input: string): void {
  let room = MOST_CHARACTERS;
  counterexamples(problem).change((inputs) =>
    [...new Set([input, ...inputs])]
      .slice(0, MOST_COUNTEREXAMPLES)
      .filter(({ length }) => (room -= length) >= 0),
  );
}
