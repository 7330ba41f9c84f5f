/** A reading of a picture as the player corrects it, and the last one that they accepted. */
import { signal } from "@preact/signals";
import { GridmendError, lights } from "gridmend";
import type { Board, Size } from "../model/puzzle";
import { sameSize } from "../model/sheet";
import { type Crop, middleSquare } from "./geometry";
import { type Color, orderLike } from "./legend";
import type { Picture } from "./picture";

export interface Grid extends Size {
  readonly crop: Crop;
}

export interface Draft {
  readonly picture: Picture;
  readonly grid: Grid;
  /** Where the grid came from. */
  readonly origin: "found" | "reused" | "default";
  /** What the reader found without help. */
  readonly found: Grid | null;
  readonly palette: readonly Color[];
  /** For each cell, its place in the palette. */
  readonly shades: readonly number[];
  /** For each value of a light, its place in the palette. */
  readonly order: readonly number[];
  readonly doubtful: readonly number[];
}

/** What is known about the game before its picture is read. */
export interface Known {
  readonly size?: Size | undefined;
  readonly colors?: number | undefined;
}

export const accepted = signal<Draft | null>(null);

export function boardOf({ grid: { rows, columns }, shades, order }: Draft): Board {
  return { rows, columns, cells: shades.map((shade) => order.indexOf(shade)) };
}

/** The colour of each value of a light. */
export function legendOf({ order, palette }: Draft): Color[] {
  return order.map((shade) => palette[shade] ?? null);
}

/** Finds the grid, or takes the last picture's if this seems to be the same game. */
export async function begin(picture: Picture, known: Known): Promise<Draft> {
  const { width, height } = picture.pixels;
  const last = accepted.peek();
  const found = await find(picture, known);
  const isSameGame =
    last?.picture.pixels.width === width &&
    last.picture.pixels.height === height &&
    (known.size ? sameSize(known.size, last.grid) : !found || isNear(found, last.found));
  const usual = { rows: 5, columns: 5, ...known.size, crop: middleSquare(picture.pixels) };
  const grid = isSameGame ? last.grid : (found ?? usual);
  const origin = isSameGame ? "reused" : found ? "found" : "default";
  const colors = known.colors ?? (isSameGame ? last.palette.length : found ? undefined : 2);
  const cells = await readCells(picture, grid, colors, last ? legendOf(last) : []);
  return { picture, origin, found, ...cells };
}

/** Reads the picture again under another grid. The order of the colours is kept if it can be. */
export async function regridded(draft: Draft, grid: Grid, colors: number): Promise<Draft> {
  return { ...draft, ...(await readCells(draft.picture, grid, colors, legendOf(draft))) };
}

/** Moves one cell on to the next value. The player has now looked at it, so it is not in doubt. */
export function corrected(draft: Draft, cell: number): Draft {
  const { order, shades, doubtful } = draft;
  const next = (shade: number): number => order[(order.indexOf(shade) + 1) % order.length] ?? 0;
  return {
    ...draft,
    shades: shades.map((shade, at) => (at === cell ? next(shade) : shade)),
    doubtful: doubtful.filter((at) => at !== cell),
  };
}

/** Exchanges the colours of a value and of the one before it. */
export function movedEarlier(draft: Draft, value: number): Draft {
  const order = [...draft.order];
  order.splice(value - 1, 0, ...order.splice(value, 1));
  return { ...draft, order };
}

async function find({ pixels }: Picture, { size, colors }: Known): Promise<Grid | null> {
  try {
    const options = { size: size && ([size.rows, size.columns] as const), colors };
    const { board, crop } = await lights.readScreenshot(pixels, options);
    return { rows: board.length, columns: board[0]?.length ?? 0, crop };
  } catch (error) {
    if (error instanceof GridmendError && error.code === "screenshot-no-grid") return null;
    throw error;
  }
}

function isNear(grid: Grid, other: Grid | null): boolean {
  if (!other || !sameSize(grid, other)) return false;
  const slack = grid.crop[2] / grid.columns / 4;
  return grid.crop.every((length, at) => Math.abs(length - (other.crop[at] ?? 0)) < slack);
}

async function readCells(
  { pixels }: Picture,
  grid: Grid,
  colors: number | undefined,
  legend: readonly Color[],
): Promise<Omit<Draft, "picture" | "origin" | "found">> {
  const options = { size: [grid.rows, grid.columns] as const, crop: grid.crop, colors };
  const { board, palette, doubtful } = await lights.readScreenshot(pixels, options);
  return {
    grid,
    palette,
    shades: board.flat(),
    order: orderLike(palette, legend),
    doubtful: doubtful.map(([row, column]) => row * grid.columns + column),
  };
}
