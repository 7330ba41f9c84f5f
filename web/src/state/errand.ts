import { signal } from "@preact/signals";
import { Lane } from "../core/lane";
import type { Calls, Reply, Request } from "../core/types";

const lane = new Lane();

/** The slow call, other than a search for the answer, that the user is waiting for. */
export const errand = signal<{ name: keyof Calls } | null>(null);

/** Runs a call that may take seconds, in place of any such call before it. */
export async function runErrand<Name extends keyof Calls>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  cancelErrand();
  const mine = (errand.value = { name });
  try {
    return await lane.call(name, request);
  } finally {
    if (errand.value === mine) errand.value = null;
  }
}

export function cancelErrand(): void {
  lane.cancel();
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
