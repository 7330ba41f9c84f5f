/** What outlasts a reload. It is kept for each tab of the browser, and can be written as it closes. */
import { effect, type Signal } from "@preact/signals";
import {
  completeLevels,
  type Levels,
  restoredRounds,
  type Rounds,
  storedRounds,
} from "../model/rounds";
import { mappedWithin } from "../model/timeline";

/** An open tab may outlive a release, so whatever was kept under these keys must go on opening. */
const PREFIX = "gridmend.1.";
/** Browsers allow a site 5 million characters or bytes, which two games and their packs share. */
const MOST_CHARACTERS = 2_300_000;
const WRITE_AFTER_MS = 1000;

const unwritten = new Map<string, () => string>();
let timer: ReturnType<typeof setTimeout> | undefined;

function write(): void {
  for (const [key, text] of unwritten) {
    try {
      // If the new text finds no room, an older one must not come back in its place.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, text());
    } catch {
      // Storage is full or switched off. The address still holds the puzzle.
    }
  }
  unwritten.clear();
}

addEventListener("pagehide", write);
// A phone may end a hidden page without any further event.
document.addEventListener("visibilitychange", write);

/** Gives a signal the value that it had before the reload, and keeps its later ones. */
export function keep<T>(
  name: string,
  value: Signal<T>,
  store: (value: T) => string = JSON.stringify,
  restore: (text: string) => T = JSON.parse,
): Signal<T> {
  const key = PREFIX + name;
  try {
    const text = sessionStorage.getItem(key);
    if (text !== null) value.value = restore(text);
  } catch {
    // Then it starts afresh.
  }
  effect(() => {
    const latest = value.value;
    unwritten.set(key, () => store(latest));
    clearTimeout(timer);
    timer = setTimeout(write, WRITE_AFTER_MS);
  });
  return value;
}

/** Keeps a game's puzzles, moves, pack, undo and mode. `complete` is as for `restoredRounds`. */
export function keepSession<Puzzle extends object>(
  name: string,
  { rounds, mode }: { rounds: Signal<Rounds<Puzzle>>; mode: Signal<string> },
  complete = (puzzle: Puzzle): Puzzle => puzzle,
): void {
  keep(
    `${name}.rounds`,
    rounds,
    (all) => storedRounds(all, MOST_CHARACTERS),
    (text) => withPackKeptApart(name, restoredRounds(text, complete), complete),
  );
  keep(`${name}.mode`, mode);
}

/** A tab may hold its pack under keys of its own. The pack then moves into the rounds. */
function withPackKeptApart<Puzzle>(
  name: string,
  rounds: Rounds<Puzzle>,
  complete: (puzzle: Puzzle) => Puzzle,
): Rounds<Puzzle> {
  const [levels, solved, chosen] = ["levels", "solved", "level"].map((part): unknown => {
    const key = `${PREFIX}${name}.${part}`;
    const text = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    return JSON.parse(text ?? "null");
  }) as [Levels<Puzzle> | null, number[] | null, number | null];
  if (!levels?.length) return rounds;
  const progress = { solved: solved ?? [], chosen: chosen ?? 0, attempt: 0 };
  const pack = { ...progress, levels: completeLevels(levels, complete) };
  return mappedWithin(rounds, Infinity, (round) => ({ ...round, pack }));
}
