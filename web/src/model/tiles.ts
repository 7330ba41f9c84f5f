/** All that is drawn in a cell, and said about it. */
import type { Light, Mark } from "./puzzle";

export interface LightTile {
  readonly light: Light;
  readonly colors: number;
  /** How often to press it. */
  readonly presses: number;
  /** Its weight in the witness. */
  readonly weight: number;
  /** Whether it lies outside the rows that a step of the chase is about. */
  readonly dimmed: boolean;
  readonly locked: boolean;
  /** What the switch that is being wired or learnt adds to it. */
  readonly wired: number;
  /** Whether its own number is written on it, as it is where there are no rows and columns. */
  readonly labelled: boolean;
}

export interface SwitchTile {
  readonly number: number;
  /** How often to press it. */
  readonly presses: number;
  /** Whether it is the one that is being wired. */
  readonly chosen: boolean;
}

export interface PipeTile {
  readonly mark: Mark;
  /** Whether the block was on the plan, was placed by the player, or is proposed by the solver. */
  readonly origin: "plan" | "player" | "solver";
  /** The directions in which gas passes or leaves: 1 for across, plus 2 for down. */
  readonly gas: number;
  readonly faulty: boolean;
}
