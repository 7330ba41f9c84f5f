/** Rectangles on a picture, in its pixels. */
import { clamp } from "../model/sheet";

export type Crop = [x: number, y: number, width: number, height: number];

/** Whether it is on the right, and whether it is at the bottom. */
export type Corner = readonly [isRight: boolean, isBottom: boolean];

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export function whole({ width, height }: Extent): Crop {
  return [0, 0, width, height];
}

/** A square in the middle, from which a player can start. */
export function middleSquare({ width, height }: Extent): Crop {
  const side = Math.ceil(0.8 * Math.min(width, height));
  return [(width - side) >> 1, (height - side) >> 1, side, side];
}

/** The crop with some of its surroundings. */
export function around([x, y, width, height]: Crop, picture: Extent): Crop {
  const margin = 0.1 * Math.max(width, height);
  const [left, top] = [Math.max(0, x - margin), Math.max(0, y - margin)];
  const right = Math.min(picture.width, x + width + margin);
  const bottom = Math.min(picture.height, y + height + margin);
  return [left, top, right - left, bottom - top];
}

/** Moves one corner. It stays on the picture, and some way short of the opposite corner. */
export function withCornerMoved(
  [x, y, width, height]: Crop,
  [isRight, isBottom]: Corner,
  [across, down]: readonly [number, number],
  picture: Extent,
): Crop {
  const span = (
    start: number,
    length: number,
    isEnd: boolean,
    by: number,
    most: number,
  ): [number, number] => {
    const [end, least] = [start + length, Math.min(length, Math.ceil(most / 20))];
    if (isEnd) return [start, clamp(Math.round(length + by), least, most - start)];
    const moved = clamp(Math.round(start + by), 0, end - least);
    return [moved, end - moved];
  };
  const [left, wide] = span(x, width, isRight, across, picture.width);
  const [top, tall] = span(y, height, isBottom, down, picture.height);
  return [left, top, wide, tall];
}

/** The style that places `crop` in an element which shows `view`. */
export function placed(crop: Crop, view: Crop): Record<string, string> {
  const percent = (length: number, of: number): string => `${(100 * length) / of}%`;
  return {
    left: percent(crop[0] - view[0], view[2]),
    top: percent(crop[1] - view[1], view[3]),
    width: percent(crop[2], view[2]),
    height: percent(crop[3], view[3]),
  };
}
