/** Reading a board from a screenshot. All of this is fetched when the first picture is opened. */
import type { JSX } from "preact";
import type { Board } from "../model/puzzle";
import { placeOf, sameSize } from "../model/sheet";
import { accepted, boardOf } from "./draft";
import { Frame } from "./Frame";
import { around } from "./geometry";
import { words } from "./words";

export { ScreenshotDialog } from "./ScreenshotDialog";

interface Props {
  board: Board;
  /** How often to press each cell. */
  presses: readonly number[];
}

/** The presses on the player's own picture, for as long as the board is the one read from it. */
export function PressedPicture({ board, presses }: Props): JSX.Element | null {
  const draft = accepted.value;
  if (!draft || !presses.some(Boolean)) return null;
  const { picture, grid } = draft;
  const isSame =
    sameSize(board, grid) &&
    boardOf(draft).cells.every((light, cell) => light === board.cells[cell]);
  if (!isSame) return null;
  const say = words.value;
  return (
    <section class="stack">
      <h3>{say.pressed}</h3>
      <Frame
        picture={picture}
        view={around(grid.crop, picture.pixels)}
        grid={grid}
        label={say.pressed}
      >
        {presses.map((times, cell) => (
          <div key={cell} class="shot-press">
            {times > 0 && (
              <span role="img" aria-label={say.press(placeOf(grid, cell), times)}>
                {times > 1 ? times : ""}
              </span>
            )}
          </div>
        ))}
      </Frame>
    </section>
  );
}
