/** Puzzles as the page holds them: plain data, which may be half drawn. A cell is its number in reading order. */

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Sheet<T> extends Size {
  readonly cells: readonly T[];
}

/** A light's value, or `null` for a hole. */
export type Light = number | null;
export type Board = Sheet<Light>;
export type Wrap = "none" | "rows" | "columns" | "both";
/** A light that a press moves on by one colour, or a light and the amount that a press adds to it. */
export type Wire = number | readonly [light: number, amount: number];
/** For each switch, the lights that it changes. Holes have no number. */
export type Wiring = readonly (readonly Wire[])[];
export type Edge = readonly [number, number];
/** The name of a shape, such as `hex:3`, or edges. The board is then one row, of the vertices. */
export type Graph = string | readonly Edge[];

/** A board that a player saw in their game. */
export interface Observation {
  /** The switch whose one press led here from the board before, if that is known. */
  readonly pressed: string | null;
  readonly cells: readonly number[];
}

/** In a goal's picture, a light that may end in any colour. */
export const ANY_COLOR = -1;

export interface Rules {
  readonly wrap: Wrap;
  readonly pattern: string;
  readonly includesSelf: boolean;
  readonly colors: number;
  readonly goal: "off" | "on" | "same" | { readonly picture: readonly number[] };
  readonly wiring: Wiring | null;
  readonly graph: Graph | null;
  /** Whether an edge of the graph works only from its first vertex to its second. */
  readonly directed: boolean;
  /** The names of the wiring's switches, or of the graph's vertices. */
  readonly names: readonly string[] | null;
  /** While the switches are being learnt, the boards from which the wiring and its names follow. */
  readonly observed: readonly Observation[] | null;
  /** 1 for each cell that has no switch. */
  readonly locked: readonly number[] | null;
  readonly litOnly: boolean;
}

export interface Lights {
  readonly board: Board;
  readonly rules: Rules;
}

export type Block = "|" | "-" | "+" | "1" | "2" | "3" | "4";
export type Mark = Block | "." | "M" | "Z";

export interface Plan extends Sheet<Mark> {
  /** Whether every empty cell must take a block. Without cities, that is Pipelink. */
  readonly fill: boolean;
}

export type Puzzle = { readonly lights: Lights } | { readonly pipes: Plan };

/** The most rows, or columns, that the page takes. */
export const MOST_SIDE = 500;
/** The most lights of a shape or a graph. */
export const MOST_VERTICES = 4000;

export const PLAIN: Rules = {
  wrap: "none",
  pattern: "plus",
  includesSelf: true,
  colors: 2,
  goal: "off",
  wiring: null,
  graph: null,
  directed: false,
  names: null,
  observed: null,
  locked: null,
  litOnly: false,
};

export function lightOf(wire: Wire): number {
  return typeof wire === "number" ? wire : wire[0];
}

export function amountOf(wire: Wire): number {
  return typeof wire === "number" ? 1 : wire[1];
}

/** The shortest form of a wire, as a list that is empty if it adds nothing. */
export function wiresTo(light: number, amount: number): Wire[] {
  return amount === 0 ? [] : [amount === 1 ? light : [light, amount]];
}

/** The cell of each light, in the order in which a wiring numbers them. */
export function lightCells(board: Board): number[] {
  return [...board.cells.keys()].filter((cell) => board.cells[cell] !== null);
}

export const PATTERN_NAMES = ["plus", "x", "king", "knight", "lines", "drawn"] as const;

export function patternName({ pattern }: Rules): (typeof PATTERN_NAMES)[number] {
  return PATTERN_NAMES.find((name) => name === pattern) ?? "drawn";
}

export function goalName({ goal }: Rules): "off" | "on" | "same" | "picture" {
  return typeof goal === "object" ? "picture" : goal;
}
