import type { ReadonlySignal } from "@preact/signals";
import type { Language, WordedStep } from "gridmend";
import type { Puzzle } from "../model/puzzle";
import type { Pack } from "./pack";
import type { Session } from "./session";

export type Format = "txt" | "svg" | "png";

export interface Exported {
  readonly contents: string | Uint8Array<ArrayBuffer>;
  /** What is known of the fewest, if the answer is not proven to be that. */
  readonly bounds: { readonly lower: number; readonly best: number } | null;
}

/** What the parts of the page that both puzzles share need from either. */
export interface Game {
  readonly session: Pick<Session<object>, "canUndo" | "canRedo" | "undo" | "redo" | "pack">;
  readonly pack: Pick<Pack<object>, "level" | "close"> & {
    goTo(level: number): Promise<void>;
    restart(): Promise<void>;
  };
  /** The puzzle as it starts, which is what a link and an export hold. */
  readonly puzzle: ReadonlySignal<Puzzle>;
  export(format: Format, withAnswer: boolean): Promise<Exported>;
  /** The worked solution of the board as it is now. */
  explain(language: Language, signal: AbortSignal): Promise<readonly WordedStep[]>;
}

/** The package's call for each format. */
export const WRITERS = { txt: "write", svg: "svg", png: "png" } as const;

export function boundsOf(answer?: {
  proven?: boolean;
  lower_bound?: number;
  count?: number;
}): Exported["bounds"] {
  const { proven, lower_bound: lower = 0, count: best } = answer ?? {};
  return proven || best === undefined ? null : { lower, best };
}
