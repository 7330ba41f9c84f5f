/** Brings a board and its rules into the lists that the programs for Lights Out take. */
import {
  asFile,
  call,
  type Call,
  isText,
  type Length,
  type Options,
  READING,
  respond,
  RULES,
  settled,
  type Text,
  withNotes,
} from "./call.js";
import type { Diagnostic, LightsReading } from "./generated/schema.js";
import type { Program } from "./programs.js";

type Light = number | boolean | null;

/** Rows of lights, with `null` for a hole. With a `size` or a graph, one flat list will do. */
export type Lists = readonly (ArrayLike<Light> | Light)[];
/** Lists, or any text that the command reads. */
export type Board = Lists | Text;

/** What the reader uses up. */
const READ = [...RULES, ...READING, "size", "on", "encoding"];
const SHOWING = ["explain", "svg", "png"];

function picked(options: Options, test: (key: string) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([key]) => test(key)));
}

/** Turns `true` into 1, and a flat list into rows. What it cannot place is left to the reader. */
export function rowsOf(
  board: Lists | Uint8Array,
  { size, graph }: { size?: unknown; graph?: unknown },
): unknown {
  const numbered = (item: unknown): unknown => {
    if (Array.isArray(item) || ArrayBuffer.isView(item))
      return Array.from(item as unknown[], numbered);
    return typeof item === "boolean" ? Number(item) : item;
  };
  const items = numbered(board);
  if (!Array.isArray(items) || items.some(Array.isArray)) return items;
  const [rows = 0, columns = 0] = typeof size === "string" ? size.split("x").map(Number) : [];
  if (columns === 0 || items.length !== rows * columns) return graph ? [items] : items;
  return Array.from({ length: rows }, (_, row): unknown =>
    items.slice(row * columns, (row + 1) * columns),
  );
}

/** The reader's call for a board and its rules. */
export function reading(name: string, board: Board | null | undefined, given: Options): Call {
  const options = picked(given, (key) => [...READ, "lang", "signal"].includes(key));
  const files = RULES.filter((rule) => options[rule] instanceof Uint8Array);
  const [rule] = files;
  if (!rule) {
    const parts = isText(board) ? asFile(board, options) : { options: { ...options, board } };
    return { program: "reader", name, ...parts };
  }
  if (files.length > 1 || board instanceof Uint8Array) {
    throw new TypeError(
      "Only one of the board and its rules may be bytes. Give the others as text.",
    );
  }
  const file = options[rule] as Uint8Array;
  return {
    program: "reader",
    name,
    file,
    options: { ...options, board, [rule]: undefined, file_is: rule },
  };
}

/**
 * Makes a call, and also gives the options with which it succeeded. The program is asked first, so
 * that the reader is fetched only if there is something to read.
 */
export async function askInLists(
  program: Program,
  name: string,
  length: Length,
  board: Board | undefined,
  rules: object,
): Promise<{ reply: unknown; options: Options; notes: Diagnostic[] }> {
  const given: Options = { ...rules };
  const mustRead =
    READING.some((key) => given[key] !== undefined) ||
    RULES.some((rule) => given[rule] instanceof Uint8Array);
  if (!isText(board) && !mustRead) {
    const options = {
      ...given,
      board: board && rowsOf(board, { size: given.size, graph: given.graph }),
    };
    const response = await respond({ program, name, options }, length);
    if (!("refusal" in response && response.refusal.message.code === "read-lists-only"))
      return { reply: await settled(response, given.lang), options, notes: [] };
  }
  const read = (await call(reading("game", board, given), "long")) as LightsReading;
  const shown = SHOWING.includes(name) ? { ones_dark: read.ones_dark } : {};
  const options = {
    ...shown,
    ...picked(given, (key) => !READ.includes(key)),
    ...read.rules,
    board: read.board,
  };
  return { reply: await call({ program, name, options }, length), options, notes: read.notes };
}

export async function ask<Reply>(...request: Parameters<typeof askInLists>): Promise<Reply> {
  const { reply, notes } = await askInLists(...request);
  return withNotes(reply, notes) as Reply;
}
