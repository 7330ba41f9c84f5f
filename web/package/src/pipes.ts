/** Pipe repair and Pipelink. Options have the command's names, and rows and columns count from 0. */
import {
  asFile,
  call,
  callSync,
  freshSeed,
  isText,
  type Length,
  type Noted,
  type Options,
  type Settings,
  type Text,
  withNotes,
} from "./call.js";
import type * as schema from "./generated/schema.js";
import { moduleOf } from "./host.js";

/** The rows of a plan, in the marks `. | - + 1 2 3 4 M Z`. */
export type Rows = readonly string[];
/** Rows, or any text that the command reads, a Pipelink's address included. */
export type Plan = Rows | Text;

export interface Rules extends Settings, Pick<schema.ReadOptions, "key"> {
  /** Every empty cell takes a block. A plan without cities is then a Pipelink. */
  fill?: boolean;
}

function reading(
  name: string,
  text: Text,
  { fill, key, encoding, lang, signal }: Rules,
): Promise<unknown> {
  return call(
    { program: "reader", name, ...asFile(text, { fill, key, encoding, lang, signal }) },
    "long",
  );
}

/** Turns text into rows. */
export function read(text: Text, options: Rules = {}): Promise<schema.PipesReading> {
  return reading("plan", text, options) as Promise<schema.PipesReading>;
}

/** Reads every level of a pack or a level file. */
export function readLevels(text: Text, options: Rules = {}): Promise<schema.PipesReading[]> {
  return reading("plans", text, options) as Promise<schema.PipesReading[]>;
}

async function ask<Reply>(
  name: string,
  length: Length,
  given: Plan | undefined,
  rules: object,
): Promise<Reply> {
  const options: Options = { ...rules };
  const { plan, fill, notes } = isText(given)
    ? await read(given, options)
    : { plan: given, fill: options.fill, notes: [] };
  const program = name === "plan_png" ? "png" : "pipes";
  return withNotes(
    await call({ program, name, options: { ...options, plan, fill } }, length),
    notes,
  ) as Reply;
}

/** Finds the fewest blocks that complete a plan, or the reasons why none do. */
export function solve(
  plan: Plan,
  options: Rules & schema.PipesSolveOptions = {},
): Promise<Noted<schema.PipesSolved>> {
  return ask("solve", "long", plan, options);
}

/** Finds the first block to place, and the reasons for it. */
export function hint(plan: Plan, options: Rules = {}): Promise<Noted<schema.PipesReviewed>> {
  return ask("hint", "long", plan, options);
}

/** Fetches what {@link hintSync} needs. Node needs no such call. */
export async function load(): Promise<void> {
  await moduleOf("pipes");
}

/** As {@link hint}, at once and in this thread, for a small plan. Its time limit is 1 by default. */
export function hintSync(plan: Rows, options: Rules = {}): schema.PipesReviewed {
  return callSync({
    program: "pipes",
    name: "hint",
    options: { time_limit: 1, ...options, plan },
  }) as schema.PipesReviewed;
}

/** Finds the mistakes of a player who has turned `start` into `now`, and the next block. */
export function review(
  start: Plan,
  now: Rows,
  options: Rules & { known?: schema.PipesSolved } = {},
): Promise<Noted<schema.PipesReviewed>> {
  return ask("review", "long", start, { ...options, now });
}

/** Lists the faults of a plan, and with `flow` the cells that its gas passes. */
export function check(
  plan: Plan,
  options: Rules & { flow?: boolean } = {},
): Promise<Noted<schema.PipesChecked>> {
  return ask("check", "brief", plan, options);
}

/** Checks a plan with some blocks added. It takes what {@link solve} gives. */
export function verify(
  plan: Plan,
  added: schema.AddedBlock[] | Pick<schema.PipesSolved, "blocks">,
  options: Rules = {},
): Promise<Noted<schema.PipesChecked>> {
  return ask("verify", "brief", plan, {
    ...options,
    blocks: Array.isArray(added) ? added : added.blocks,
  });
}

/** The rows after a drag has laid pipe along `path`. The blocks in the rows `fixed` stay. */
export function lay(
  plan: Rows,
  path: schema.CellPlace[],
  options: { fixed?: Rows } = {},
): Promise<string[]> {
  return ask("lay", "brief", plan, { ...options, path });
}

/** Makes plans of a `size`, such as `7x9`. Without a `seed`, they differ each time. */
export function generate({
  seed = freshSeed(),
  ...options
}: Rules & schema.PipesGenerateOptions & { size: string }): Promise<schema.PipesPack> {
  return ask("generate", "long", undefined, { ...options, seed });
}

type ShowOptions = Rules & { answer?: schema.PipesSolved };

/** Gives the reasoning that leads to the `answer`, or else to the one that a search finds. */
export function explain(plan: Plan, options: ShowOptions = {}): Promise<Noted<schema.Explained>> {
  return ask("explain", "long", plan, options);
}

/** Draws the plan, with the `answer` if one is given. */
export function svg(plan: Plan, options: ShowOptions = {}): Promise<string> {
  return ask("svg", "long", plan, options);
}

/** As {@link svg}, in pixels. */
export async function png(plan: Plan, options: ShowOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  return Uint8Array.from(await ask<number[]>("plan_png", "long", plan, options));
}

/** The plan as text, or by `form` the `answer`'s blocks or a Pipelink's address. */
export function write(
  plan: Plan,
  options: ShowOptions & { form?: schema.PipesTextForm } = {},
): Promise<string> {
  return ask("write", "long", plan, options);
}
