/** The calls of the judge's WebAssembly program. */
import { signal } from "@preact/signals";
import type {
  Diagnostic,
  Example,
  Exercise,
  Judgement,
  Language,
  Lesson,
  Ran,
  Turn,
} from "gridmend";
import { GridmendError } from "gridmend";
import { call, default as start } from "../../generated/judge";
import { fileOf } from "./sandbox";

export const loading = signal<"under way" | "failed" | "done">("under way");

export function load(): void {
  loading.value = "under way";
  fileOf("judge.wasm")
    .then((module_or_path) => start({ module_or_path }))
    .then(
      () => (loading.value = "done"),
      () => (loading.value = "failed"),
    );
}

function ask(name: string, options: object, lang?: Language): unknown {
  const text = call(name, JSON.stringify({ lang }), JSON.stringify(options));
  const response = JSON.parse(text) as { reply: unknown } | { refusal: Diagnostic };
  if ("refusal" in response) throw new GridmendError(response.refusal);
  return response.reply;
}

export function exercises(lang: Language): Exercise[] {
  return ask("exercises", {}, lang) as Exercise[];
}

export function editorial(problem: string, lang: Language): Lesson[] {
  return ask("editorial", { problem }, lang) as Lesson[];
}

export function solution(problem: string, language: string, lang: Language): string {
  return ask("solution", { problem, language }, lang) as string;
}

/** An input's answer, or why the problem does not allow that input. */
export function solve(problem: string, input: string, lang: Language): Example | Diagnostic {
  try {
    return ask("solve", { problem, input }, lang) as Example;
  } catch (error) {
    if (error instanceof GridmendError) return error.diagnostic;
    throw error;
  }
}

/** Starts a session, in place of any before it. It tries the `saved` inputs first, or `only` one. */
export function begin(
  problem: string,
  inputs: { saved: readonly string[] } | { only: string },
): Turn {
  return ask("begin", { problem, seed: Math.floor(Math.random() * 2 ** 32), ...inputs }) as Turn;
}

export function record(ran: Ran): Turn {
  return ask("record", ran) as Turn;
}

/** Ends the session, and gives its report in both languages, since that outlives the session. */
export function stop(): Record<Language, Judgement> {
  ask("stop", {});
  return {
    en: ask("judgement", {}, "en") as Judgement,
    ko: ask("judgement", {}, "ko") as Judgement,
  };
}
