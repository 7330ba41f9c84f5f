/** Reading a Lights Out board from a screenshot. */
import { call, type Settings } from "./call.js";
import type { Diagnostic } from "./generated/schema.js";

/** Pixels in reading order, such as a canvas's `ImageData`. Each is grey or RGB, perhaps with opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** What is known about the board in a picture. Whatever is left out is found. */
export interface ScreenshotOptions extends Pick<Settings, "lang" | "signal"> {
  /** The rows and columns, as `"5x7"` or `[5, 7]`. */
  size?: string | readonly [rows: number, columns: number];
  /** The pixels that the board fills. Without a size, the board is looked for inside them. */
  crop?: readonly [x: number, y: number, width: number, height: number];
  /** The number of colours in the game. */
  colors?: number;
  /** Reverses the order of the colours, so that of two, the darker is lit. */
  invert?: boolean;
}

/** What was seen in a picture. */
export interface ScreenshotReading {
  /** The lights. Colours are numbered from the darkest and dullest, which is 0. */
  board: number[][];
  /** The pixels that the board fills. */
  crop: [x: number, y: number, width: number, height: number];
  colors: number;
  /** Each colour by its number, or `null` for one that no cell shows. */
  palette: ([red: number, green: number, blue: number] | null)[];
  /** The cells whose colours are not clear, counted from 0. */
  doubtful: [row: number, column: number][];
  /** What a person should check. */
  notes: Diagnostic[];
}

/**
 * Reads the board in the bytes of a PNG, JPEG or WebP file, or in some pixels. A reading can be
 * wrong, so show it to a person before solving it.
 */
export async function readScreenshot(
  picture: Uint8Array | Pixels,
  { lang, signal, size, ...rest }: ScreenshotOptions = {},
): Promise<ScreenshotReading> {
  const known = { ...rest, size: typeof size === "object" ? size.join("x") : size };
  const isFile = picture instanceof Uint8Array;
  const bytes = isFile ? picture : (picture as Partial<Pixels> | null)?.data;
  if (!(bytes instanceof Uint8Array || bytes instanceof Uint8ClampedArray))
    throw new TypeError("A picture is the bytes of a file, or { width, height, data }.");
  const file = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const extent = isFile ? undefined : [picture.width, picture.height];
  const options = { lang, signal, known, extent };
  const program = isFile ? "decoder" : "screenshot";
  return (await call({ program, name: "read", options, file }, "brief")) as ScreenshotReading;
}
