import type { JSX } from "preact";
import type { Size } from "../core/types";
import { placeOf } from "../state/sheet";

/** Up to this many, every cell is an element, so that a screen reader can explore by touch. */
const MOST_ELEMENTS = 256;

interface Props {
  id: string;
  size: Size;
  cursor: number;
  describe: (cell: number) => string;
}

/** What assistive technology finds in place of the canvas. On a large board, only the cursor. */
export function Cells({ id, size, cursor, describe }: Props): JSX.Element {
  const at = placeOf(size, cursor);
  const listed = (count: number, only: number): number[] =>
    size.rows * size.columns <= MOST_ELEMENTS ? [...Array(count).keys()] : [only];
  const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <>
      {listed(size.rows, at.row).map((row) => (
        <div
          key={row}
          role="row"
          aria-rowindex={row + 1}
          style={{ top: share(row, size.rows), height: share(1, size.rows) }}
        >
          {listed(size.columns, at.column).map((column) => {
            const cell = row * size.columns + column;
            return (
              <div
                key={column}
                id={`${id}-${cell}`}
                role="gridcell"
                class={cell === cursor ? "cursor" : undefined}
                aria-colindex={column + 1}
                aria-label={describe(cell)}
                data-cell={cell}
                style={{ left: share(column, size.columns), width: share(1, size.columns) }}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}
