/** Between the page's plans and the package's rows and places, for pipes. */
import {
  type AddedBlock,
  type CellPlace,
  type Message,
  pipes,
  type PipesSolved,
  type PlacedFault,
  type Settings,
} from "gridmend";
import { type Mark, MOST_SIDE, type Plan, type Size } from "../model/puzzle";
import { rowsOf, sheetOf } from "../model/sheet";
import { failure } from "./problem";

export interface Placement {
  readonly cell: number;
  readonly mark: Mark;
}

export interface Fault {
  readonly cell: number;
  readonly reason: Message;
}

export interface Repair {
  readonly blocks: readonly Placement[];
  readonly proven: boolean;
  /** The cells that the gas passes once the blocks are in. */
  readonly flow: readonly number[];
}

/** It holds neither a repair nor reasons if the time ran out first. */
export interface PipesAnswer {
  readonly solved: PipesSolved;
  readonly repair: Repair | null;
  readonly reasons: readonly Fault[] | null;
}

export interface Inspection {
  readonly faults: readonly Fault[];
  readonly total: number;
  /** The cells that the gas passes, as far as it gets. */
  readonly flow: readonly number[];
}

export interface Review {
  /** The player's blocks that stand in the way of a smallest repair. */
  readonly mistakes: readonly number[];
  /** The straight blocks that are the first strand of a crossing. */
  readonly unfinished: readonly number[];
  /** How many blocks of a smallest repair are not yet in place. */
  readonly left: number | null;
  /** Whether the time ran out, so that there may be more mistakes, or fewer blocks left. */
  readonly isStopped: boolean;
  readonly next: Placement | null;
  /** The steps of reasoning that lead to it. */
  readonly reasons: readonly Message[];
}

export function textRows(plan: Plan): string[] {
  return rowsOf(plan).map((row) => row.join(""));
}

/** The plan with these rows, unless it is too large for the page. */
export function planOf(rows: readonly string[], fill: boolean): Plan {
  if (Math.max(rows.length, rows[0]?.length ?? 0) > MOST_SIDE)
    throw failure("page-size", String(MOST_SIDE));
  return { ...sheetOf(rows.map((row) => Array.from(row) as Mark[])), fill };
}

function cellOf({ columns }: Size, { row, column }: CellPlace): number {
  return row * columns + column;
}

function placementOf(size: Size, added: AddedBlock): Placement {
  return { cell: cellOf(size, added), mark: added.block as Mark };
}

function faultsOf(size: Size, faults: readonly PlacedFault[]): Fault[] {
  return faults.map((fault) => ({ cell: cellOf(size, fault), reason: fault.reason }));
}

export function answerOf(plan: Plan, solved: PipesSolved): PipesAnswer {
  const blocks = solved.blocks?.map((added) => placementOf(plan, added));
  const flow = solved.flow?.map((place) => cellOf(plan, place)) ?? [];
  return {
    solved,
    repair: blocks ? { blocks, flow, proven: solved.proven === true } : null,
    reasons: solved.faults ? faultsOf(plan, solved.faults) : null,
  };
}

export async function inspect(plan: Plan): Promise<Inspection> {
  const {
    faults,
    fault_count,
    flow = [],
  } = await pipes.check(textRows(plan), { fill: plan.fill, flow: true });
  return {
    faults: faultsOf(plan, faults),
    total: fault_count,
    // Until a loop is closed, gas has nowhere to come from.
    flow:
      fault_count > 0 && !plan.cells.includes("M") ? [] : flow.map((place) => cellOf(plan, place)),
  };
}

/** A plan as a player has it, with the puzzle that it began as and the answer to that. */
export interface Play {
  readonly start: Plan;
  readonly now: Plan;
  readonly known: PipesSolved;
}

export async function review({ start, now, known }: Play, settings: Settings): Promise<Review> {
  const options = { ...settings, fill: start.fill, known };
  const reviewed = await pipes.review(textRows(start), textRows(now), options);
  const { mistakes, unfinished, left, next, stop } = reviewed;
  return {
    mistakes: mistakes.map((place) => cellOf(start, place)),
    unfinished: unfinished.map((place) => cellOf(start, place)),
    left,
    isStopped: Boolean(stop),
    next: next && placementOf(start, next.block),
    reasons: next?.reasons ?? [],
  };
}
