/** Between the page's puzzles and the package's lists and options, for Lights Out. */
import { lights, type LightsReading, type LightsSolved } from "gridmend";
import { levelRulesOf, rulesOf } from "../model/level";
import { type Board, type Lights, MOST_SIDE, MOST_VERTICES } from "../model/puzzle";
import { mapped, rowsOf, sheetOf } from "../model/sheet";
import { failure } from "./problem";

export function optionsOf(puzzle: Lights): lights.Rules {
  return levelRulesOf(puzzle);
}

/** The puzzle that was read, unless it is too large for the page. */
export function puzzleOf(reading: LightsReading): Lights {
  const board = sheetOf(reading.board);
  const rules = rulesOf(reading.rules, board);
  if (board.rows > MOST_SIDE || board.columns > (rules.graph ? MOST_VERTICES : MOST_SIDE)) {
    throw failure("page-size", String(MOST_SIDE));
  }
  if (!reading.ones_dark) return { board, rules };
  // Flip shows its 1 bits dark, and wants them lit.
  return {
    board: mapped(board, (light) => (light === null ? null : 1 - light)),
    rules: { ...rules, goal: "on" },
  };
}

/** The cells that a switch changes, whether or not its light is lit. */
export async function reachOf(puzzle: Lights, cell: number): Promise<number[]> {
  return (await lights.press(rowsOf(puzzle.board), cell, { ...optionsOf(puzzle), lit_only: false }))
    .changed;
}

export function sumsOf(puzzle: Lights, answer: LightsSolved): Promise<[number, number] | null> {
  return lights.witnessSums(rowsOf(puzzle.board), answer, optionsOf(puzzle));
}

export async function chaseOf(
  puzzle: Lights,
  presses: number[][],
  step: number,
): Promise<{ board: Board; presses: number[]; forced: boolean }> {
  const chased = await lights.chase(rowsOf(puzzle.board), presses, step, optionsOf(puzzle));
  return { ...chased, board: sheetOf(chased.board) };
}
