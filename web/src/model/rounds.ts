/** The puzzles that a player has had, each with the moves made in it, and their stored form. */
import type { Level, Progress } from "./pack";
import { difference, type Patch, patched } from "./patch";
import { begun, mappedWithin, type Timeline } from "./timeline";

export interface Position<Puzzle> {
  readonly now: Puzzle;
  readonly moves: number;
}

export type Mode = "edit" | "play" | "chase";
export type Levels<Puzzle> = readonly Level<Puzzle>[];

export interface Round<Puzzle, List = Levels<Puzzle>> {
  readonly start: Puzzle;
  readonly play: Timeline<Position<Puzzle>>;
  /** The pack that is open. It stays open while other puzzles are on the board. */
  readonly pack?: Progress<List>;
  /** If the round was opened and not edited: the modes before and after, which undo brings back. */
  readonly opened?: { readonly from: Mode; readonly to: Mode };
}

export type Rounds<Puzzle, List = Levels<Puzzle>> = Timeline<Round<Puzzle, List>>;

export function newRound<Puzzle>(start: Puzzle): Round<Puzzle> {
  return { start, play: begun({ now: start, moves: 0 }) };
}

/** Changes each puzzle and each pack's levels. A pack whose levels give `undefined` is left out. */
function mappedRounds<T, Ts, U, Us>(
  rounds: Rounds<T, Ts>,
  reach: number,
  change: (puzzle: T) => U,
  changeLevels: (levels: Ts) => Us | undefined,
): Rounds<U, Us> {
  return mappedWithin(rounds, reach, ({ start, play, pack, opened }) => {
    const levels = pack && changeLevels(pack.levels);
    return {
      start: change(start),
      play: mappedWithin(play, reach, ({ now, moves }) => ({ now: change(now), moves })),
      pack: pack && levels !== undefined ? { ...pack, levels } : undefined,
      opened,
    };
  });
}

/** A larger share of the room for one pack would crowd out the moves. */
const MOST_PACK_SHARE = 1 / 3;

/** The patch that each puzzle had when it was last stored, since a large one is slow to compare. */
const written = new WeakMap<object, { before: object | null; text: string }>();

function patchText(before: object | null, puzzle: object): string {
  const known = written.get(puzzle);
  if (known?.before === before) return known.text;
  const text = JSON.stringify(difference(before, puzzle));
  written.set(puzzle, { before, text });
  return text;
}

/**
 * JSON of a list of puzzles and packs, each a patch of the one before, and of the rounds as places in
 * that list. The steps farthest from the present are left out until it has at most `most` characters.
 */
export function storedRounds<Puzzle extends object>(rounds: Rounds<Puzzle>, most: number): string {
  for (let reach = 2 ** 11; ; reach >>= 1) {
    const numbers = new Map<object, number>();
    const numberOf = (part: object): number => {
      const number = numbers.get(part) ?? numbers.size;
      numbers.set(part, number);
      return number;
    };
    const numbered = mappedRounds(rounds, reach, numberOf, (levels) =>
      patchText(null, levels).length <= most * MOST_PACK_SHARE ? numberOf(levels) : undefined,
    );
    const patches = [...numbers.keys()].map((part, at, all) =>
      patchText(Array.isArray(part) ? null : (all[at - 1] ?? null), part),
    );
    const outline = JSON.stringify(numbered);
    const length = patches.reduce((sum, patch) => sum + patch.length, outline.length);
    if (length <= most || reach === 0) return `[[${patches.join()}],${outline}]`;
  }
}

/** `complete` adds what a puzzle lacks because it was stored before the page had it. */
export function restoredRounds<Puzzle>(
  text: string,
  complete = (puzzle: Puzzle): Puzzle => puzzle,
): Rounds<Puzzle> {
  const [patches, numbered] = JSON.parse(text) as [(Patch | null)[], Rounds<number, number>];
  const stored: unknown[] = [];
  for (const patch of patches) stored.push(patched(stored.at(-1), patch));
  const parts = stored.map((part) =>
    Array.isArray(part) ? completeLevels(part, complete) : complete(part as Puzzle),
  );
  return mappedRounds(
    numbered,
    Infinity,
    (number) => parts[number] as Puzzle,
    (number) => parts[number] as Levels<Puzzle>,
  );
}

export function completeLevels<Puzzle>(
  levels: Levels<Puzzle>,
  complete: (puzzle: Puzzle) => Puzzle,
): Levels<Puzzle> {
  return levels.map((level) => ({ ...level, puzzle: complete(level.puzzle) }));
}
