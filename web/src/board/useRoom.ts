import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Room } from "./layout";

/** The element's width, and the most height that its style allows. */
export function useRoom(element: RefObject<HTMLElement>): Room {
  const [room, setRoom] = useState<Room>({ width: 300, height: 300, density: 1 });
  useLayoutEffect(() => {
    const frame = element.current;
    if (!frame) return;
    const measure = (): void => {
      const height = Math.floor(parseFloat(getComputedStyle(frame).maxHeight));
      setRoom({ width: frame.clientWidth, height, density: devicePixelRatio });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(frame);
    addEventListener("resize", measure);
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, [element]);
  return room;
}
