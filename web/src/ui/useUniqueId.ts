import { useState } from "preact/hooks";

let count = 0;

/** Preact's `useId` can repeat an id in a part that is mounted later, which joins two radio groups. */
export function useUniqueId(): string {
  return useState(() => `id-${count++}`)[0];
}
