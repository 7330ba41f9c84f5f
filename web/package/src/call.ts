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
export type Noted<Reply> = Reply & { notes?: Diagnostic[] };

/** Input that gridmend refuses. */
export class GridmendError extends Error {
  override readonly name = "GridmendError";
  /** What is wrong, such as `missing-city`. */
  readonly code: string;
  /** Where it is, if it is in text. */
  readonly place: Place | null;
  /** The option whose value is at fault, if the fault is not in the board or the plan. */
  readonly option: string | null;
  /** The changes that would settle it. One that offers an option has the argument `option`. */
  readonly hints: Message[];

  /** `diagnostic` is the refusal as data, whose messages {@link words} puts into either language. */
  constructor(
    readonly diagnostic: Diagnostic,
    lang?: Language,
  ) {
    const { message, hints, place, option } = diagnostic;
    const said = [message, ...hints].map((part) =>
      moduleAtHand("words") ? wordSync(part, lang) : `${part.code} ${JSON.stringify(part.args)}`,
    );
    const where = [option, place && `${place.line}:${place.column}`].filter(Boolean);
    super([...where, said.join("; ")].join(": "));
    this.code = message.code;
    this.place = place;
    this.option = option;
    this.hints = hints;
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
  "matrix",
  "switches",
  "target",
  "locked",
  "graph",
  "directed",
  "lit_only",
];
/** The options that only the reader heeds, and that change what even a list means. */
export const READING = ["key", "states", "lit", "from", "header", "observed"];
const SETTINGS = ["time_limit", "memory_limit", "lang", "encoding"];
const WATCHING = ["signal", "onProgress"];
const SHARED = {
  lights: [...RULES, ...READING, "size", "on", ...SETTINGS, ...WATCHING],
  pipes: ["fill", "size", "key", ...SETTINGS, ...WATCHING],
};
/** What the package's functions take as arguments, and pass on as options. */
const ARGUMENTS = ["switch", "attempt", "rows_done", "now", "blocks", "path", "plan"];

function kindOf({ program, name }: Call): keyof typeof SHARED {
  return program === "pipes" || name.startsWith("plan") ? "pipes" : "lights";
}

/** Sorts the options into the rules, the rest of the puzzle, and the call's own. */
function requestOf(call: Call): Request {
  const { program, name, file } = call;
  const ofPuzzle = [
    ...SHARED[kindOf(call)],
    "board",
    "file_is",
    ...(name === "lay" ? [] : ["plan"]),
  ];
  const rules: Options = {};
  const [puzzle, own]: [Options, Options] = [{ rules }, {}];
  for (const [key, value] of Object.entries(call.options)) {
    if (WATCHING.includes(key)) continue;
    (ofPuzzle.includes(key) ? (RULES.includes(key) ? rules : puzzle) : own)[key] = value;
  }
  return {
    program,
    name,
    puzzle: JSON.stringify(puzzle, plain),
    options: JSON.stringify(own, plain),
    file,
  };
}

/** A program that meets an unknown option lists only the call's own, so the shared ones are added. */
function withEveryOption(response: Response, call: Call): Response {
  if (!("refusal" in response)) return response;
  const { code, args } = response.refusal.message;
  const isUnknown = typeof args.cause === "string" && args.cause.startsWith("unknown field");
  const [given, ...own] = isUnknown
    ? (args.cause as string).split("`").filter((_, at) => at % 2)
    : [];
  if (given === undefined || !(given in call.options)) return response;
  const known = new Set([
    ...own.filter((name) => !ARGUMENTS.includes(name)),
    ...SHARED[kindOf(call)],
  ]);
  const cause = `unknown option \`${given}\`, expected one of ${[...known].join(", ")}`;
  return { refusal: { ...response.refusal, message: { code, args: { cause } } } };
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
  const response = run(module, requestOf(call), call.options.onProgress);
  return replyOf(withEveryOption(response, call), call.options.lang);
}

/** Whether a call is over in a moment, and so is not worth a worker. */
export type Length = "brief" | "long";

export async function respond(call: Call, length: Length): Promise<Response> {
  call.options.signal?.throwIfAborted();
  const request = requestOf(call);
  const response =
    length === "long"
      ? await runInWorker(request, call.options)
      : run(await moduleOf(call.program), request);
  return withEveryOption(response, call);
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

export function withNotes(reply: unknown, notes: Diagnostic[]): unknown {
  const takesNotes = typeof reply === "object" && reply !== null && !Array.isArray(reply);
  return takesNotes && notes.length > 0 ? { ...reply, notes } : reply;
}

/** The library draws no seed of its own. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

function wordSync(message: Message, lang?: Language, labels?: boolean): string {
  return callSync({ program: "words", name: "word", options: { message, lang, labels } }) as string;
}

/** Puts the messages in answers and errors into English or Korean. */
export const words = {
  /** Fetches the catalogue. Node needs no such call. */
  async load(): Promise<void> {
    await moduleOf("words");
  },
  /** A message in words, once the catalogue is loaded. With `labels`, options are named as on the page. */
  of: wordSync,
};
