/** Running and judging a draft, and what came of it. One piece of work goes on at a time. */
import { signal } from "@preact/signals";
import type { Exercise, Judgement, JudgeStage, Language } from "gridmend";
import { isCancelled, type Problem, problemOf } from "../core/problem";
import { counterexamples, keepCounterexample, solved } from "./course";
import type { Draft } from "./drafts";
import { begin, record, solve, stop } from "./judge";
import type { BrowserLimit } from "./runner/protocol";
import { type Outcome, prepare, run, wellFormed } from "./sandbox";
import { perKey } from "./storage";

type Reports = Record<Language, Judgement>;

/** Each result holds the code that it is about, and so can tell when it is out of date. */
export type Judged = { code: string } & (
  | { reports: Reports }
  /** The first failure, shown while the judge looks for a smaller one. */
  | { verdict: string; input: string; outcome: Outcome }
  | { limit: BrowserLimit; input: string }
);

export interface Trial {
  code: string;
  input: string;
  outcome: Outcome;
  /** There are none if the input is not allowed, or if the browser could not run the program. */
  reports: Reports | null;
}

export const resultsOf = perKey(() => ({
  judged: signal<Judged | null>(null),
  trial: signal<Trial | null>(null),
}));

export const PANELS = ["run", "verdict"] as const;
export const panel = signal<(typeof PANELS)[number]>("run");

export type Stage = JudgeStage | { stage: "loading" | "running" };

interface Work {
  draft: Draft;
  code: string;
  /** The input of a run, or `null` for judging. */
  input: string | null;
  control: AbortController;
}

export const work = signal<Work | null>(null);
export const stage = signal<Stage>({ stage: "loading" });
/** Why the latest work could not be done, and the way to try it again. */
export const trouble = signal<{ draft: Draft; problem: Problem; retry: () => void } | null>(null);

export function cancel(): void {
  work.peek()?.control.abort();
  work.value = null;
}

/** Does some steps once the language is ready. Asking twice for the same work does it once. */
function start(
  draft: Draft,
  input: string | null,
  steps: (code: string, signal: AbortSignal) => Promise<void>,
): void {
  const [code, before] = [draft.code.peek(), work.peek()];
  panel.value = input === null ? "verdict" : "run";
  if (before?.draft === draft && before.code === code && before.input === input) return;
  cancel();
  const { control } = (work.value = { draft, code, input, control: new AbortController() });
  resultsOf(draft.key)[input === null ? "judged" : "trial"].value = null;
  [stage.value, trouble.value] = [{ stage: "loading" }, null];
  prepare(draft.language, control.signal)
    .then(() => steps(code, control.signal))
    .catch((error: unknown) => {
      if (control.signal.aborted || isCancelled(error)) return;
      trouble.value = { draft, problem: problemOf(error), retry: () => start(draft, input, steps) };
    })
    .finally(() => {
      if (work.peek()?.control === control) work.value = null;
    });
}

/** Runs the draft on one input, and has its output checked if the problem allows that input. */
export function tryOut({ seconds }: Exercise, draft: Draft, input: string): void {
  start(draft, input, async (code, signal) => {
    stage.value = { stage: "running" };
    const outcome = await run({ language: draft.language, code }, input, seconds, signal);
    signal.throwIfAborted();
    const [{ ending }, only] = [outcome, wellFormed(input)];
    let reports = null;
    if (typeof ending === "string" && "expected" in solve(draft.problem, only, "en")) {
      let turn = begin(draft.problem, { only });
      while (turn.input !== null) turn = record({ ...outcome, ending });
      reports = stop();
    }
    resultsOf(draft.key).trial.value = { code, input, outcome, reports };
  });
}

export function judge({ seconds }: Exercise, draft: Draft): void {
  const { problem, language } = draft;
  const { judged } = resultsOf(draft.key);
  start(draft, null, async (code, signal) => {
    signal.throwIfAborted();
    const began = performance.now();
    const conclude = (): void => {
      const reports = stop();
      const { verdict, counterexample, ordinary } = reports.en.summary;
      if (verdict) judged.value = { code, reports };
      if (verdict === "AC") solved.change((names) => [...names, problem]);
      for (const found of [ordinary, counterexample])
        if (found) keepCounterexample(problem, found.input);
    };
    let turn = begin(problem, { saved: counterexamples(problem).items.peek() });
    // Cancelling keeps what has been found. It cannot wait, since other work may begin a session.
    signal.addEventListener("abort", conclude);
    for (let input; (input = turn.input) !== null;) {
      stage.value = turn.stage;
      const outcome = await run({ language, code }, input, seconds, signal);
      signal.throwIfAborted();
      if (typeof outcome.ending !== "string") {
        // A failure that was found before the browser fell short will replace this.
        judged.value = { code, limit: outcome.ending, input };
        break;
      }
      turn = record({ ...outcome, ending: outcome.ending });
      if (turn.stage.stage === "shrinking")
        judged.value ??= { code, verdict: turn.stage.verdict, input, outcome };
    }
    signal.removeEventListener("abort", conclude);
    conclude();
    performance.measure("judging", { start: began });
  });
}
