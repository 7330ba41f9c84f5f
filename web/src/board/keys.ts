import type { Size } from "../core/types";
import { cellNear, placeOf } from "../state/sheet";

const PAGE = 10;

/** Where a key moves the cursor, or `null` if it is not such a key. */
export function cursorAfter(size: Size, cell: number, key: string, ctrl: boolean): number | null {
  const { row, column } = placeOf(size, cell);
  const moves: Record<string, [number, number] | undefined> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    PageUp: [row - PAGE, column],
    PageDown: [row + PAGE, column],
    Home: [ctrl ? 0 : row, 0],
    End: [ctrl ? size.rows : row, size.columns],
  };
  const move = moves[key];
  return move ? cellNear(size, { row: move[0], column: move[1] }) : null;
}
