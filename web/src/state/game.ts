import type { ReadonlySignal } from "@preact/signals";
import type { Base64, Format, Puzzle } from "../core/types";

/** What the parts of the page that both puzzles share need from either. */
export interface Game {
  readonly history: {
    readonly canUndo: ReadonlySignal<boolean>;
    readonly canRedo: ReadonlySignal<boolean>;
    undo(): Promise<void>;
    redo(): Promise<void>;
  };
  /** The puzzle as it starts, which is what a link holds. */
  readonly puzzle: ReadonlySignal<Puzzle>;
  /** The player's place in it, for a reload. */
  readonly place: ReadonlySignal<unknown>;
  /** Replaces the puzzle with the one in some text or file. */
  read(bytes: Base64): Promise<void>;
  /** What is on the board, as the contents of a file. */
  export(format: Format, withAnswer: boolean): Promise<Base64>;
}
