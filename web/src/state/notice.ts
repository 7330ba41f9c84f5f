import { signal } from "@preact/signals";
import { isCancelled, problemOf } from "../core/problem";
import { sayProblem } from "../ui/words";
import type { Words } from "../words";

/** The words are chosen when they are shown, so that they follow a change of language. */
type Wording = (words: Words) => string;

/** A button beside a notice. */
export interface Offer {
  readonly label: Wording;
  readonly take: () => unknown;
}

export interface Notice {
  readonly isProblem: boolean;
  readonly words: Wording;
  readonly offers: readonly Offer[];
}

export const notice = signal<Notice | null>(null);

export function tell(words: Wording, ...offers: Offer[]): void {
  notice.value = { isProblem: false, words, offers };
}

/** Adds to whatever has been told about the latest change. */
export function tellAlso(more: Wording, ...offers: Offer[]): void {
  const first = notice.value;
  if (!first) tell(more, ...offers);
  else tell((words) => `${first.words(words)} ${more(words)}`, ...first.offers, ...offers);
}

export function tellProblem(error: unknown, ...offers: Offer[]): void {
  notice.value = { isProblem: true, words: () => sayProblem(problemOf(error)), offers };
}

/** The offer to take back a change of the puzzle, in whatever mode the player then is. */
export function undoing(session: { undo(mode: "edit"): Promise<void> }): Offer {
  return { label: ({ controls }) => controls.undo, take: () => session.undo("edit") };
}

/** Lets some work go on by itself, and tells the user if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!isCancelled(error)) tellProblem(error);
  });
}

/**
 * Uses a part of the page that is fetched on demand. A browser remembers a failed import, so only a
 * reload, which keeps the puzzles, can try again.
 */
export function whenFetched<Part>(part: Promise<Part>, use: (part: Part) => unknown): void {
  const retry: Offer = { label: ({ controls }) => controls.retry, take: () => location.reload() };
  attempt(part.then(use, (error: unknown) => tellProblem(error, retry)));
}
