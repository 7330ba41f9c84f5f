import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Painter, type Scene } from "./paint";
import type { Viewport } from "./useViewport";

/** A canvas does not change its text when a font arrives, so it is painted again then. */
const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

/** A canvas that shows the scene, and the function to call when the board has scrolled. */
export function useCanvas<Tile>(
  scene: Scene<Tile>,
  { layout, scroller }: Viewport,
): [RefObject<HTMLCanvasElement>, () => void] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useMemo(
    () => new Painter(scene.tileset, layout.cell, layout.density),
    [scene.tileset, layout.cell, layout.density, fontsLoaded.value],
  );

  function paint(): void {
    const { scrollLeft: x = 0, scrollTop: y = 0 } = scroller.current ?? {};
    if (canvas.current) painter.paint(canvas.current, scene, layout, { x, y });
  }

  useLayoutEffect(paint, [painter, scene, layout.width, layout.height]);
  return [canvas, paint];
}
