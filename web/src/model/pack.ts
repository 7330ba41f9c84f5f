/** A puzzle from a file that may hold several. */
export interface Level<Puzzle> {
  readonly puzzle: Puzzle;
  readonly title: string | null;
  /** The fewest moves, as the file states them. */
  readonly par?: number | null;
}

/** A player's way through some levels. */
export interface Progress<Levels> {
  readonly levels: Levels;
  /** The level that was opened last. */
  readonly chosen: number;
  readonly solved: readonly number[];
  /** Tells this way through the levels from any earlier one, whose moves do not come back. */
  readonly attempt: number;
}
