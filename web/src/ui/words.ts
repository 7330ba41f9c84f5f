import { signal } from "@preact/signals";
import { words as catalogue, type Message } from "gridmend";
import type { Problem } from "../core/problem";
import { language } from "../state/settings";
import type { Words } from "../words";

/** The page's words in the chosen language. Nothing is drawn until they have come. */
export const words = signal({} as Words);

/** The core's catalogue, which also lays out graphs. The first visit does without it. */
export const catalogueState = signal<"absent" | "loaded" | "failed">("absent");
let isFetching = false;

export function loadCatalogue(): void {
  if (isFetching) return;
  isFetching = true;
  catalogue
    .load()
    .then(
      () => (catalogueState.value = "loaded"),
      () => (catalogueState.value = "failed"),
    )
    .finally(() => (isFetching = false));
}

/** Whether the catalogue is at hand. The first call fetches it. */
export function hasCatalogue(): boolean {
  if (catalogueState.value === "absent") loadCatalogue();
  return catalogueState.value === "loaded";
}

/** What the core says, with each option named as the page's control for it. */
export function say(message: Message): string {
  if (hasCatalogue()) return catalogue.of(message, language.value, true);
  return catalogueState.value === "failed" ? words.value.messages.unworded() : "";
}

/** The same, with a capital and a full stop. */
export function sentence(message: Message): string {
  return say(message)
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[^.!?]$/, "$&.");
}

export function sayProblem(problem: Problem): string {
  if ("code" in problem) return words.value.messages[problem.code](...problem.values);
  const hints = hasCatalogue() ? problem.hints : [];
  return [problem.message, ...hints].map(sentence).join(" ");
}
