import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";

export interface Followed<In, Out> {
  readonly input: In;
  /** `null` if the core refused. The search for the same puzzle says why. */
  readonly output: Out | null;
}

/** Keeps asking the core about the latest input, skipping those that came while it was busy. */
export function follow<In, Out>(
  input: ReadonlySignal<In | null>,
  ask: (input: In) => Promise<Out>,
): ReadonlySignal<Followed<In, Out> | null> {
  const result = signal<Followed<In, Out> | null>(null);
  let busy = false;

  async function catchUp(): Promise<void> {
    if (busy) return;
    busy = true;
    for (let next = input.peek(); next !== (result.peek()?.input ?? null); next = input.peek()) {
      result.value =
        next === null ? null : { input: next, output: await ask(next).catch(() => null) };
    }
    busy = false;
  }

  effect(() => {
    if (input.value !== result.peek()?.input) untracked(() => void catchUp());
  });
  return result;
}
