import { signal } from "@preact/signals";
import { Pointer } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place } from "../model/sheet";
import { IconButton } from "../ui/controls";
import { words } from "../ui/words";
import { Cells } from "./Cells";
import type { Scene } from "./paint";
import { cornerOf, extentOf } from "./places";
import { useCanvas } from "./useCanvas";
import { type Handlers, type Scrolling, useInput } from "./useInput";
import { useRoom } from "./useRoom";
import { useViewport } from "./useViewport";
import { ZoomBar } from "./ZoomBar";
import { useUniqueId } from "../ui/useUniqueId";

interface Props<Tile> extends Handlers {
  label: string;
  /** The canvas is painted again only when this is another object. */
  scene: Scene<Tile>;
  describe: (tile: Tile, cell: number) => string;
  /** Whether a drag paints. */
  drags?: boolean;
  /** Whether it is a small board beside the main one, without numbers along its edges. */
  isAside?: boolean;
  /** A cell to frame, and to keep in view. */
  spotlight?: number | null;
  /** SVG on top of the cells, each of which is one unit wide. */
  children?: ComponentChildren;
}

const fingerAlwaysDraws = signal(false);

/** Lets a finger draw in any direction at once. It is shown only where there is a touch screen. */
export function FingerToggle(): JSX.Element {
  return (
    <span class="touch-only">
      <IconButton
        icon={Pointer}
        label={words.value.board.fingerDraws}
        pressed={fingerAlwaysDraws.value}
        onClick={() => (fingerAlwaysDraws.value = !fingerAlwaysDraws.value)}
      />
    </span>
  );
}

/** A board of any size on a canvas, with zoom, a keyboard cursor and cells for a screen reader. */
export function BoardView<Tile>(props: Props<Tile>): JSX.Element {
  const { scene, spotlight = null, drags = false } = props;
  const { size } = scene;
  const extent = extentOf(scene);
  const id = useUniqueId();
  const frame = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const viewport = useViewport(scene, useRoom(frame), !scene.figure && !props.isAside);
  const { layout } = viewport;
  const [canvas, paint] = useCanvas(scene, viewport);
  const [chosen, choose] = useState<number | null>(null);
  const cursor = Math.min(chosen ?? 0, size.rows * size.columns - 1);
  const free: Scrolling = drags && !layout.scrolls ? "down" : "anywhere";
  const scrolling = drags && fingerAlwaysDraws.value ? "never" : free;
  const input = useInput({
    ...props,
    grid,
    drags,
    scrolling,
    cursor,
    moveCursor(cell, scrollTo) {
      choose(cell);
      if (scrollTo) viewport.reveal(cell);
    },
  });
  useEffect(() => {
    if (spotlight !== null) viewport.reveal(spotlight);
  }, [spotlight]);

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
              ref={grid}
              tabIndex={0}
              aria-label={scene.figure ? props.label : words.value.board.label(props.label, size)}
              aria-describedby="caption"
              aria-rowcount={size.rows}
              aria-colcount={size.columns}
              aria-activedescendant={`${id}-${cursor}`}
              data-drags={drags}
              data-scrolling={scrolling}
              style={{ width: layout.cell * extent.columns, height: layout.cell * extent.rows }}
              {...input}
            >
              <svg viewBox={`0 0 ${extent.columns} ${extent.rows}`} aria-hidden="true">
                {props.children}
                {spotlight !== null && (
                  <Spotlight {...cornerOf(scene, spotlight)} side={Math.max(1, 24 / layout.cell)} />
                )}
              </svg>
              <Cells
                id={id}
                scene={scene}
                cursor={cursor}
                describe={(cell) => props.describe(scene.tile(cell), cell)}
              />
            </div>
          </div>
        </div>
      </div>
      {(viewport.zoom > 0 || (props.isAside ? layout.cell < 20 : layout.canZoomIn)) && (
        <ZoomBar viewport={viewport} around={spotlight ?? (viewport.zoom === 0 ? chosen : null)} />
      )}
    </div>
  );
}

/** A frame around a cell, which stays large enough to find when the cells are tiny. */
function Spotlight({ row, column, side }: Place & { side: number }): JSX.Element {
  const [x, y] = [column + (1 - side) / 2, row + (1 - side) / 2];
  return <rect class="spotlight" x={x} y={y} width={side} height={side} rx={side * 0.22} />;
}
