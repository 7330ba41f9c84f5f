/** Where the cells of a board lie. The unit is the side of the square that a cell is drawn in. */
import type { Edge, Size } from "../model/puzzle";
import { cellNear, cellsBetween, type Place, placeOf } from "../model/sheet";

/** Cells that do not lie in rows and columns. */
export interface Figure {
  readonly extent: Size;
  /** The top left corner of each cell's square. */
  readonly corners: readonly Place[];
  /** The cells that a line joins. */
  readonly edges: readonly Edge[];
  /** The corners of each arrow's head, where edges work one way. */
  readonly arrows: readonly (readonly Place[])[];
}

export interface Arrangement {
  readonly size: Size;
  readonly figure?: Figure;
}

const PAGE = 10;

export function extentOf({ size, figure }: Arrangement): Size {
  return figure?.extent ?? size;
}

export function cornerOf({ size, figure }: Arrangement, cell: number): Place {
  return figure?.corners[cell] ?? placeOf(size, cell);
}

/** The cell with the least cost, if any cost is finite. */
function cheapest({ corners }: Figure, cost: (corner: Place) => number): number | null {
  const costs = corners.map(cost);
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : null;
}

/** The cell at a point. A rectangle gives its nearest, so that a drag may stray over its edge. */
export function cellAt({ size, figure }: Arrangement, { row, column }: Place): number | null {
  if (!figure) return cellNear(size, { row: Math.floor(row), column: Math.floor(column) });
  return cheapest(figure, (corner) => {
    const [down, across] = [row - corner.row - 0.5, column - corner.column - 0.5];
    return Math.max(Math.abs(down), Math.abs(across)) <= 0.5 ? Math.hypot(down, across) : Infinity;
  });
}

/** The cells that a drag passes after `from`, up to `to`. */
export function cellsOnTheWay({ size, figure }: Arrangement, from: number, to: number): number[] {
  return figure ? [to] : cellsBetween(size, from, to);
}

/** Where a key moves the cursor, or `null` if it is not such a key. */
export function cursorAfter(
  { size, figure }: Arrangement,
  cell: number,
  key: string,
  ctrl: boolean,
): number | null {
  if (figure && (key === "ArrowUp" || key === "ArrowDown")) {
    const from = cornerOf({ size, figure }, cell);
    const ahead = ({ row, column }: Place): number => {
      const gain = key === "ArrowUp" ? from.row - row : row - from.row;
      return gain > 0.1 ? gain + 2 * Math.abs(column - from.column) : Infinity;
    };
    return cheapest(figure, ahead) ?? cell;
  }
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
