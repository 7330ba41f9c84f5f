import { Hand } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { type Place, placeOf } from "../state/sheet";
import { IconButton } from "../ui/controls";
import { words } from "../ui/words";
import { Cells } from "./Cells";
import type { Scene } from "./paint";
import { useCanvas } from "./useCanvas";
import { type Handlers, useInput } from "./useInput";
import { useRoom } from "./useRoom";
import { useViewport } from "./useViewport";
import { ZoomBar } from "./ZoomBar";

interface Props<Tile> extends Handlers {
  label: string;
  /** The canvas is painted again only when this is another object. */
  scene: Scene<Tile>;
  describe: (tile: Tile) => string;
  /** Whether a drag paints. If not, it scrolls. */
  drags: boolean;
  /** A cell to frame, and to keep in view. */
  spotlight?: number | null;
  /** SVG on top of the cells, each of which is one unit wide. */
  children?: ComponentChildren;
}

/** A board of any size on a canvas, with zoom, a keyboard cursor and cells for a screen reader. */
export function BoardView<Tile>(props: Props<Tile>): JSX.Element {
  const { scene, spotlight = null } = props;
  const { size } = scene;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useViewport(size, useRoom(frame));
  const { layout } = viewport;
  const [canvas, paint] = useCanvas(scene, viewport);
  const [chosen, choose] = useState<number | null>(null);
  const [wantsToPan, setWantsToPan] = useState(false);
  const cursor = Math.min(chosen ?? 0, size.rows * size.columns - 1);
  const pans = wantsToPan && layout.scrolls;
  const drags = props.drags && !pans;
  const input = useInput({
    ...props,
    size,
    drags,
    cursor,
    moveCursor(cell, scrollTo) {
      choose(cell);
      if (scrollTo) viewport.reveal(cell);
    },
  });
  useEffect(() => {
    if (spotlight !== null) viewport.reveal(spotlight);
  }, [spotlight]);

  function describe(cell: number): string {
    return `${props.describe(scene.tile(cell))}, ${words.value.board.place(placeOf(size, cell))}`;
  }

  const { left, top, width, height } = layout;
  return (
    <div class="board">
      <div class="board-frame" ref={frame}>
        <div class="board-window" style={{ width: left + width, height: top + height }}>
          <canvas ref={canvas} aria-hidden="true" />
          <div
            class="board-scroller"
            ref={viewport.scroller}
            style={{ left, top, overflow: layout.scrolls ? "auto" : "visible" }}
            onScroll={paint}
          >
            <div
              role="grid"
              tabIndex={0}
              aria-label={words.value.board.label(props.label, size)}
              aria-describedby="caption"
              aria-rowcount={size.rows}
              aria-colcount={size.columns}
              aria-activedescendant={`${id}-${cursor}`}
              data-drags={drags}
              style={{ width: layout.cell * size.columns, height: layout.cell * size.rows }}
              {...input}
            >
              <svg viewBox={`0 0 ${size.columns} ${size.rows}`} aria-hidden="true">
                {props.children}
                {spotlight !== null && (
                  <Spotlight {...placeOf(size, spotlight)} side={Math.max(1, 24 / layout.cell)} />
                )}
              </svg>
              <Cells id={id} size={size} cursor={cursor} describe={describe} />
            </div>
          </div>
        </div>
      </div>
      {(viewport.zoom > 0 || layout.canZoomIn) && (
        <ZoomBar viewport={viewport} around={spotlight ?? (viewport.zoom === 0 ? chosen : null)}>
          {props.drags && layout.scrolls && (
            <IconButton
              icon={Hand}
              label={words.value.board.pan}
              pressed={pans}
              onClick={() => setWantsToPan(!pans)}
            />
          )}
        </ZoomBar>
      )}
    </div>
  );
}

/** A frame around a cell, which stays large enough to find when the cells are tiny. */
function Spotlight({ row, column, side }: Place & { side: number }): JSX.Element {
  const [x, y] = [column + (1 - side) / 2, row + (1 - side) / 2];
  return <rect class="spotlight" x={x} y={y} width={side} height={side} rx={side * 0.22} />;
}
