/** From a caller's options to a reply, or to an error in the caller's language. */
import type { Diagnostic, Language, Message, Place } from "./generated/schema.js";
import { moduleAtHand, moduleOf } from "./host.js";
import { runInWorker, type Watching } from "./pool.js";
import { type Program, type Request, type Response, run } from "./programs.js";

/** Text, or the bytes of a file in any encoding. */
export type Text = string | Uint8Array;

/** What every call takes. */
export interface Settings extends Watching {
  /** In seconds. A search that reaches it gives the best answer that it has. There is none by default. */
  time_limit?: number;
  /** In megabytes; 512 by default. */
  memory_limit?: number;
  /** The language of errors, captions and explanations. */
  lang?: Language;
  /** The encoding of bytes that have no byte-order mark, such as `euc-kr`. */
  encoding?: string;
}

/** A reply, with what the reader remarked about the text that it came from. */
export type Noted<Reply> = Reply & { notes?: Message[] };

/** Input that gridmend refuses. */
export class GridmendError extends Error {
  override readonly name = "GridmendError";
  /** What is wrong, such as `missing-city`. */
  readonly code: string;
  /** Where it is, if it is in text. */
  readonly place: Place | null;

  /** `diagnostic` is the refusal as data, which {@link word} puts into either language. */
  constructor(
    readonly diagnostic: Diagnostic,
    lang?: Language,
  ) {
    const { message, hints, place } = diagnostic;
    const words = [message, ...hints].map((part) =>
      moduleAtHand("words") ? wordSync(part, lang) : `${part.code} ${JSON.stringify(part.args)}`,
    );
    super(`${place ? `${place.line}:${place.column}: ` : ""}${words.join(": ")}`);
    this.code = message.code;
    this.place = place;
  }
}

export type Options = Settings & Record<string, unknown>;

/** A call whose options have not yet been sorted. */
export interface Call {
  program: Program;
  name: string;
  options: Options;
  file?: Uint8Array;
}

export const RULES = [
  "colors",
  "pattern",
  "wrap",
  "no_self",
  "wiring",
  "target",
  "locked",
  "graph",
  "lit_only",
];
const OF_THE_PUZZLE = [
  "board",
  "fill",
  "size",
  "on",
  "encoding",
  "file_is",
  "time_limit",
  "memory_limit",
  "lang",
];

function requestOf({ program, name, options, file }: Call): Request {
  const picked = (test: (key: string) => boolean): object =>
    Object.fromEntries(Object.entries(options).filter(([key]) => test(key)));
  const isPipes = program === "pipes" || name.startsWith("plan");
  const isRule = (key: string): boolean => !isPipes && RULES.includes(key);
  const isPuzzle = (key: string): boolean =>
    OF_THE_PUZZLE.includes(key) || (key === "plan" && name !== "lay");
  const isOwn = (key: string): boolean => !isRule(key) && !isPuzzle(key) && key !== "signal";
  const puzzle = JSON.stringify({ ...picked(isPuzzle), rules: picked(isRule) }, plain);
  return { program, name, puzzle, options: JSON.stringify(picked(isOwn), plain), file };
}

/** JSON would make an object of a typed row, and a hole of a light that is missing or no number. */
function plain(this: unknown, _: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  const isLost = Array.isArray(this)
    ? value === undefined || Number.isNaN(value)
    : Number.isNaN(value);
  return isLost ? String(value) : value;
}

function replyOf(response: Response, lang?: Language): unknown {
  if ("refusal" in response) throw new GridmendError(response.refusal, lang);
  return response.reply;
}

/** Runs a call in this thread. In a browser, its program must have been loaded. */
export function callSync(call: Call): unknown {
  const module = moduleAtHand(call.program);
  if (!module)
    throw new Error(
      "Before a synchronous call, await load() of gridmend's lights, pipes or words.",
    );
  return replyOf(run(module, requestOf(call), call.options.onProgress), call.options.lang);
}

/** Whether a call is over in a moment, and so is not worth a worker. */
export type Length = "brief" | "long";

export async function respond(call: Call, length: Length): Promise<Response> {
  call.options.signal?.throwIfAborted();
  const request = requestOf(call);
  return length === "long"
    ? runInWorker(request, call.options)
    : run(await moduleOf(call.program), request);
}

export async function settled(response: Response, lang?: Language): Promise<unknown> {
  // Without the words, an error still has its code.
  if ("refusal" in response) await moduleOf("words").catch(() => null);
  return replyOf(response, lang);
}

export async function call(call: Call, length: Length): Promise<unknown> {
  return settled(await respond(call, length), call.options.lang);
}

export function isText(value: unknown): value is Text {
  return typeof value === "string" || value instanceof Uint8Array;
}

/** The parts of a call that carry some text to the reader. */
export function asFile(text: Text, options: Options): Pick<Call, "file" | "options"> {
  if (typeof text !== "string") return { file: text, options };
  return { file: new TextEncoder().encode(text), options: { ...options, encoding: "utf-8" } };
}

export function withNotes(reply: unknown, notes: Message[]): unknown {
  const takesNotes = typeof reply === "object" && reply !== null && !Array.isArray(reply);
  return takesNotes && notes.length > 0 ? { ...reply, notes } : reply;
}

/** The library draws no seed of its own. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

function wordSync(message: Message, lang?: Language): string {
  return callSync({ program: "words", name: "word", options: { message, lang } }) as string;
}

/** Puts the messages in answers and errors into English or Korean. */
export const words = {
  /** Fetches the catalogue. Node needs no such call. */
  async load(): Promise<void> {
    await moduleOf("words");
  },
  /** A message in words, once the catalogue has been loaded. */
  of: wordSync,
};
