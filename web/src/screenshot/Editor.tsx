/** The grid over the picture: its cells can be corrected, and its corners dragged. */
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellNear, placeOf } from "../model/sheet";
import { boardOf, type Draft } from "./draft";
import { Frame } from "./Frame";
import { type Corner, type Crop, withCornerMoved } from "./geometry";
import { words } from "./words";

const CORNERS = {
  topLeft: [false, false],
  topRight: [true, false],
  bottomLeft: [false, true],
  bottomRight: [true, true],
} as const satisfies Record<string, Corner>;

const ARROWS: Record<string, readonly [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  draft: Draft;
  view: Crop;
  onCorrect: (cell: number) => void;
  onCrop: (crop: Crop) => void;
}

export function Editor({ draft, view, onCorrect, onCrop }: Props): JSX.Element {
  const { picture, grid, doubtful, palette } = draft;
  const say = words.value;
  const [dragged, setDragged] = useState<Crop | null>(null);
  const grip = useRef<{ x: number; y: number; scale: number } | null>(null);
  const [focused, setFocused] = useState(0);
  const { cells } = boardOf(draft);

  function moveFocus(event: TargetedKeyboardEvent<HTMLElement>, cell: number): void {
    const [arrow, { row, column }] = [ARROWS[event.key], placeOf(grid, cell)];
    if (!arrow) return;
    event.preventDefault();
    const next = cellNear(grid, { row: row + arrow[1], column: column + arrow[0] });
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
  }

  function handle(name: keyof typeof CORNERS): JSX.Element {
    const moved = (across: number, down: number): Crop =>
      withCornerMoved(grid.crop, CORNERS[name], [across, down], picture.pixels);
    const under = ({ clientX, clientY }: PointerEvent): Crop | null => {
      const from = grip.current;
      return from && moved((clientX - from.x) * from.scale, (clientY - from.y) * from.scale);
    };
    const letGo = (crop: Crop | null): void => {
      grip.current = null;
      setDragged(null);
      if (crop && String(crop) !== String(grid.crop)) onCrop(crop);
    };
    return (
      <button
        key={name}
        type="button"
        class={`shot-corner ${name}`}
        aria-label={say.corners[name]}
        onPointerDown={({ currentTarget, clientX, clientY, pointerId }) => {
          const scale = grid.crop[2] / (currentTarget.parentElement?.clientWidth ?? 1);
          grip.current = { x: clientX, y: clientY, scale };
          currentTarget.setPointerCapture(pointerId);
        }}
        onPointerMove={(event) => setDragged(under(event))}
        onPointerUp={(event) => letGo(under(event))}
        onPointerCancel={() => letGo(null)}
        onKeyDown={(event) => {
          const [arrow, step] = [ARROWS[event.key], Math.ceil(view[2] / 100)];
          if (!arrow) return;
          event.preventDefault();
          onCrop(moved(arrow[0] * step, arrow[1] * step));
        }}
      />
    );
  }

  return (
    <Frame
      picture={picture}
      view={view}
      grid={{ ...grid, crop: dragged ?? grid.crop }}
      label={say.grid}
    >
      {cells.map((light, cell) => {
        const isDoubtful = doubtful.includes(cell);
        return (
          <button
            key={cell}
            type="button"
            class={`shot-cell ${isDoubtful ? "doubtful" : ""}`}
            tabIndex={cell === Math.min(focused, cells.length - 1) ? 0 : -1}
            aria-label={say.cell(placeOf(grid, cell), light ?? 0, palette.length, isDoubtful)}
            onClick={() => onCorrect(cell)}
            onFocus={() => setFocused(cell)}
            onKeyDown={(event) => moveFocus(event, cell)}
          >
            {!dragged && (
              <span class={light ? "lit" : "unlit"}>{palette.length > 2 ? light : ""}</span>
            )}
          </button>
        );
      })}
      {(Object.keys(CORNERS) as (keyof typeof CORNERS)[]).map(handle)}
    </Frame>
  );
}
