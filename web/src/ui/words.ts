import { computed, signal } from "@preact/signals";
import { words as catalogue, type Message } from "gridmend";
import type { Problem } from "../core/problem";
import { language } from "../state/settings";
import { LANGUAGES } from "../words";

/** The page's words in the chosen language. */
export const words = computed(() => LANGUAGES[language.value]);

const hasCatalogue = signal(false);

/** What the core says. The first visit does without its catalogue, so this is blank until that has come. */
export function say(message: Message): string {
  if (hasCatalogue.value) return catalogue.of(message, language.value);
  catalogue.load().then(
    () => (hasCatalogue.value = true),
    () => undefined,
  );
  return "";
}

/** The same, with a capital and a full stop. */
export function sentence(message: Message): string {
  return say(message)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[^.!?]$/, "$&.");
}

export function sayProblem(problem: Problem): string {
  if ("code" in problem) return words.value.messages[problem.code](...problem.values);
  return [problem.message, ...problem.hints].map(sentence).join(" ");
}
