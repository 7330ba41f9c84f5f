/** The wiring that follows from boards which a player saw in turn. */
import { failure } from "../core/problem";
import { isEqual } from "../model/patch";
import { type Board, lightCells, type Lights, type Wire, wiresTo } from "../model/puzzle";

/** What was added to each cell between two boards. With more than two colours, a step back is -1. */
export function amountsBetween(before: readonly number[], after: Board, colors: number): number[] {
  return after.cells.map((light, cell) => {
    const amount = light === null ? 0 : (light - (before[cell] ?? 0) + colors) % colors;
    return 2 * amount > colors ? amount - colors : amount;
  });
}

/** Works the switches out again, while they are being learnt. Each must always do the same. */
export function relearnt(puzzle: Lights): Lights {
  const { board, rules } = puzzle;
  if (!rules.observed) return puzzle;
  const switches = new Map<string, Wire[]>();
  let before: readonly number[] = [];
  for (const { pressed, cells } of rules.observed) {
    const amounts = amountsBetween(before, { ...board, cells }, rules.colors);
    before = cells;
    if (pressed === null) continue;
    const wires = lightCells(board).flatMap((cell, light) => wiresTo(light, amounts[cell] ?? 0));
    if (!isEqual(switches.get(pressed) ?? wires, wires)) throw failure("two-effects", pressed);
    switches.set(pressed, wires);
  }
  const names = switches.size > 0 ? [...switches.keys()] : null;
  return { board, rules: { ...rules, wiring: [...switches.values()], names } };
}
