/** Lights Out. Options have the command's names, and rows, columns and lights count from 0. */
import {
  call,
  callSync,
  freshSeed,
  type Noted,
  type Options,
  type Settings,
  type Text,
} from "./call.js";
import type * as schema from "./generated/schema.js";
import { moduleOf } from "./host.js";
import { ask, askInLists, type Board, type Lists, reading, rowsOf } from "./lists.js";

export type { Board, Lists };
export * from "./screenshot.js";

type FileRule = "wiring" | "matrix" | "target" | "locked" | "graph";

/** The rules, how to read the board, and what the call may spend. */
export type Rules = Settings &
  schema.ReadOptions &
  Omit<schema.RuleOptions, FileRule> & { [Rule in FileRule]?: schema.Data | Uint8Array } & {
    /** Whether the text holds boards seen in turn, each titled with the switch that led to it. */
    observed?: boolean;
  };

/** The rules of a game that has a `size`, a `graph`, or the size and holes of a `board`. */
export type Setup = Rules & { board?: Board };

/** Finds the fewest presses, or a witness that there are none. */
export function solve(
  board: Board,
  options: Rules & schema.LightsSolveOptions = {},
): Promise<Noted<schema.LightsSolved>> {
  return ask("lights", "solve", "long", board, options);
}

/** Finds the first press of a shortest solution. */
export function hint(board: Board, options: Rules = {}): Promise<Noted<schema.LightsHint>> {
  return ask("lights", "hint", "long", board, options);
}

/** Fetches what {@link hintSync} and {@link pressSync} need. Node needs no such call. */
export async function load(): Promise<void> {
  await moduleOf("lights");
}

/** As {@link hint}, at once and in this thread, for a small board. Its time limit is 1 by default. */
export function hintSync(board: Lists, options: Rules = {}): schema.LightsHint {
  return callSync({
    program: "lights",
    name: "hint",
    options: { time_limit: 1, ...options, board: rowsOf(board, options) },
  }) as schema.LightsHint;
}

type PressOptions = Rules & { known?: schema.LightsSolved };

/** Presses a switch. A `known` answer is carried along to the new board. */
export function press(
  board: Board,
  pressed: schema.Switch,
  options: PressOptions = {},
): Promise<Noted<schema.Pressed>> {
  return ask("lights", "press", "brief", board, { ...options, switch: pressed });
}

/** As {@link press}, at once. */
export function pressSync(
  board: Lists,
  pressed: schema.Switch,
  options: PressOptions = {},
): schema.Pressed {
  return callSync({
    program: "lights",
    name: "press",
    options: { ...options, board: rowsOf(board, options), switch: pressed },
  }) as schema.Pressed;
}

/** Plays some presses, with no help from the solvers. It takes what {@link solve} gives. */
export function verify(
  board: Board,
  attempt: number[][] | Pick<schema.LightsSolved, "presses" | "sequence">,
  options: Rules = {},
): Promise<Noted<schema.LightsVerified>> {
  const { presses, sequence } = Array.isArray(attempt)
    ? { presses: attempt, sequence: undefined }
    : attempt;
  return ask("lights", "verify", "brief", board, {
    ...options,
    attempt: sequence ? { sequence } : { presses },
  });
}

/** Plays the first `rowsDone` rows of a solution, and gives the board and the next row. */
export function chase(
  board: Board,
  presses: number[][],
  rowsDone: number,
  options: Rules = {},
): Promise<Noted<schema.Chased>> {
  return ask("lights", "chase", "brief", board, { ...options, presses, rows_done: rowsDone });
}

/** The weighted sums of an answer's witness, on the board and on the goal. */
export function witnessSums(
  board: Board,
  answer: schema.LightsSolved,
  options: Rules = {},
): Promise<[number, number] | null> {
  return ask("lights", "sums", "brief", board, { ...options, answer });
}

/** Makes solvable boards. Without a `seed`, they differ each time. */
export function generate({
  board,
  seed = freshSeed(),
  ...options
}: Setup & schema.LightsGenerateOptions): Promise<Noted<schema.LightsPack>> {
  return ask("studio", "generate", "long", board, { ...options, seed });
}

/** Gives what is true of all the boards of a game. */
export function analyze({
  board,
  ...options
}: Setup & schema.AnalyzeOptions): Promise<Noted<schema.Analyzed>> {
  return ask("studio", "analyze", "long", board, options);
}

type ShowOptions = Rules & schema.LightsShowOptions;

/** Says how the `answer`, or else the one that a search gives, is found and why it is right. */
export function explain(board: Board, options: ShowOptions = {}): Promise<Noted<schema.Explained>> {
  return ask("studio", "explain", "long", board, options);
}

/** Draws the board, with the `answer` if one is given. */
export function svg(board: Board, options: ShowOptions = {}): Promise<string> {
  return ask("studio", "svg", "long", board, options);
}

/** As {@link svg}, in pixels. */
export async function png(
  board: Board,
  options: ShowOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return Uint8Array.from(await ask<number[]>("png", "png", "long", board, options));
}

/** The board as text, or the presses of the `answer` if one is given. */
export function write(board: Board, options: ShowOptions = {}): Promise<string> {
  return ask("studio", "write", "long", board, options);
}

/** Says where to draw each light, or `null` if they are too many. */
export function geometry({ board, ...options }: Setup): Promise<schema.Geometry | null> {
  return ask("words", "geometry", "brief", board, options);
}

/** Turns a board and its rules into lists. Without a board, it gives a dark one that fits the rules. */
export async function read(
  board: Board | null,
  options: Rules = {},
): Promise<schema.LightsReading> {
  return (await call(reading("game", board, { ...options }), "long")) as schema.LightsReading;
}

/** Reads every level of a pack or a level file. */
export async function readLevels(text: Text, options: Rules = {}): Promise<schema.LightsReading[]> {
  return (await call(reading("games", text, { ...options }), "long")) as schema.LightsReading[];
}

/** What is common to all the boards of a {@link Game}, with its rules as lists. */
interface Prepared {
  rows: number;
  columns: number;
  switches: number;
  options: Options;
}

/** A board of a {@link Game}: rows, one flat list in reading order, or text. */
type GameBoard = Lists | Uint8Array | string;

/** A size and some rules, which are read, checked and prepared once for any number of boards. */
export class Game {
  private readonly setup: Setup;
  private prepared?: Promise<Prepared>;

  /** The size is `[rows, columns]` or `"5x7"`. A graph, a matrix or a `board` needs none. */
  constructor(size: readonly [rows: number, columns: number] | string | null, rules: Setup = {}) {
    this.setup = { size: typeof size === "string" ? size : size?.join("x"), ...rules };
  }

  async solve(
    board: GameBoard,
    options: Settings & schema.LightsSolveOptions = {},
  ): ReturnType<typeof solve> {
    return solve(unpacked(board), await this.with(options));
  }

  async hint(board: GameBoard, options: Settings = {}): ReturnType<typeof hint> {
    return hint(unpacked(board), await this.with(options));
  }

  async verify(
    board: GameBoard,
    attempt: Parameters<typeof verify>[1],
    options: Settings = {},
  ): ReturnType<typeof verify> {
    return verify(unpacked(board), attempt, await this.with(options));
  }

  async explain(
    board: GameBoard,
    options: Settings & schema.LightsShowOptions = {},
  ): ReturnType<typeof explain> {
    return explain(unpacked(board), await this.with(options));
  }

  async generate(
    options: Settings & schema.LightsGenerateOptions = {},
  ): ReturnType<typeof generate> {
    return generate(await this.with(options));
  }

  async analyze(options: Settings & schema.AnalyzeOptions = {}): ReturnType<typeof analyze> {
    return analyze(await this.with(options));
  }

  /** What one press of each switch adds to each light: a row for each light, a column for each switch. */
  async matrix(options: Settings = {}): Promise<number[][]> {
    return this.inStudio("matrix", options);
  }

  /** A row for each quiet pattern. Every set of presses that changes nothing is a sum of these. */
  async kernel(options: Settings = {}): Promise<number[][]> {
    return this.inStudio("kernel", options);
  }

  /** Solves many boards in one call. The time limit is for each, and each one's presses are a flat list. */
  async solveMany(
    boards: readonly (Lists | Uint8Array)[],
    options: Settings = {},
  ): Promise<Omit<schema.LightsAnswers, "presses"> & { presses: number[][] }> {
    const { rows, columns, switches } = await this.prepare();
    const file = new Uint8Array(boards.length * rows * columns);
    for (const [index, board] of boards.entries()) {
      const grid = rowsOf(board, { size: `${rows}x${columns}` }) as ArrayLike<number | null>[];
      // A byte would silently take any other value as some colour.
      const isRow = (row: unknown): boolean =>
        Array.isArray(row) &&
        row.length === columns &&
        row.every((light) => light === null || light === (light & 255));
      if (grid.length !== rows || !grid.every(isRow))
        throw new TypeError(`Board ${index} is not ${rows} x ${columns} numbers of colours.`);
      file.set(grid.flat() as unknown as number[], index * rows * columns);
    }
    const answers = await this.inStudio<schema.LightsAnswers>("solve_many", options, file);
    const presses = boards.map((_, index) =>
      answers.presses.slice(index * switches, (index + 1) * switches),
    );
    return { ...answers, presses };
  }

  private async inStudio<Reply>(name: string, own: Settings, file?: Uint8Array): Promise<Reply> {
    return (await call(
      { program: "studio", name, options: await this.with(own), file },
      "long",
    )) as Reply;
  }

  private async with<Own extends Settings>(own: Own): Promise<Options & Own> {
    return { ...(await this.prepare()).options, ...own };
  }

  private prepare(): Promise<Prepared> {
    const { board, ...rules } = this.setup;
    return (this.prepared ??= askInLists("lights", "describe", "brief", board, rules).then(
      ({ reply, options }) => {
        const { rows, columns, switches } = reply as Prepared;
        return { rows, columns, switches, options: { ...options, size: `${rows}x${columns}` } };
      },
      (error: unknown) => {
        // A download that failed is tried again.
        this.prepared = undefined;
        throw error;
      },
    ));
  }
}

/** Elsewhere, bytes are a file. A game knows its size, and takes them as lights. */
function unpacked(board: GameBoard): Board {
  return board instanceof Uint8Array ? [...board] : board;
}
