import { signal } from "@preact/signals";
import { notice } from "./notice";

/** The slow call, other than a search for the answer, that the user is waiting for. */
export const errand = signal<AbortController | null>(null);

/** Runs work that may take seconds, in place of any such work before it. */
export async function runErrand<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  cancelErrand();
  const mine = (errand.value = new AbortController());
  try {
    const result = await work(mine.signal);
    mine.signal.throwIfAborted();
    return result;
  } finally {
    if (errand.value === mine) errand.value = null;
  }
}

export function cancelErrand(): void {
  errand.peek()?.abort();
}

/** Ends what was about the board as it stood: an errand, and a notice. */
export function boardIsChanging(): void {
  cancelErrand();
  notice.value = null;
}
