/** The WebAssembly programs, and running a call on one of them in this thread. */
import * as decoder from "./generated/decoder.js";
import * as lights from "./generated/lights.js";
import * as pipes from "./generated/pipes.js";
import * as png from "./generated/png.js";
import * as reader from "./generated/reader.js";
import type { Diagnostic } from "./generated/schema.js";
import * as screenshot from "./generated/screenshot.js";
import * as studio from "./generated/studio.js";
import * as words from "./generated/words.js";

export type Program =
  "lights" | "studio" | "pipes" | "png" | "reader" | "words" | "screenshot" | "decoder";

/** How far a search has come. */
export interface Progress {
  /** No answer is smaller than this. */
  lower_bound: number;
  /** The size of the best answer so far. */
  best: number | null;
}

/** A call as the programs take it, with its puzzle and its options in JSON. */
export interface Request {
  program: Program;
  name: string;
  puzzle: string;
  options: string;
  file?: Uint8Array;
}

export type Response = { reply: unknown } | { refusal: Diagnostic };

const GLUE = { lights, studio, pipes, png, reader, words, screenshot, decoder };

/** Runs a call to its end. */
export function run(
  module: object,
  request: Request,
  onProgress?: (progress: Progress) => void,
): Response {
  const glue = GLUE[request.program];
  glue.initSync({ module });
  // The programs call this by its name.
  const gridmendProgress = (lower_bound: number, best?: number): void =>
    onProgress?.({ lower_bound, best: best ?? null });
  Object.assign(globalThis, { gridmendProgress });
  return JSON.parse(
    glue.call(request.name, request.puzzle, request.options, request.file),
  ) as Response;
}
