import { isEqual } from "../model/patch";
import { type Lights, PLAIN, type Rules } from "../model/puzzle";
import { filled, sameSize } from "../model/sheet";

function game(rows: number, columns: number, rules: Partial<Rules> = {}): Lights {
  return { board: filled({ rows, columns }, 0), rules: { ...PLAIN, ...rules } };
}

/** Statues in a row, each of which faces one of four ways and turns its neighbours with it. */
const STATUES: Lights = {
  board: { rows: 1, columns: 4, cells: [1, 3, 0, 2] },
  rules: {
    ...PLAIN,
    colors: 4,
    goal: "same",
    wiring: [
      [0, 1],
      [0, 1, 2],
      [1, 2, 3],
      [2, 3],
    ],
  },
};

/** Three dials of four positions, and levers that turn them by different amounts. */
const LEVERS: Lights = {
  board: { rows: 1, columns: 3, cells: [1, 3, 2] },
  rules: {
    ...PLAIN,
    colors: 4,
    names: ["A", "B", "C"],
    wiring: [
      [0, [1, 2]],
      [1, [2, -1]],
      [[0, 2], 2],
    ],
  },
};

export const PRESETS = {
  classic: game(5, 5),
  mini: game(4, 4, { wrap: "both" }),
  threeColors: game(5, 5, { colors: 3 }),
  deluxe: game(6, 6),
  litOnly: game(5, 5, { litOnly: true }),
  door: game(3, 3, { goal: "on" }),
  statues: STATUES,
  levers: LEVERS,
  ring: game(1, 8, { graph: "ring:8", goal: "on" }),
  hexagon: game(1, 19, { graph: "hex:3", goal: "on" }),
  cube: game(1, 54, { graph: "cube:3", goal: "on" }),
  lines: game(4, 4, { pattern: "lines" }),
  judge: game(10, 10),
};

export type Preset = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function presetOf({ board, rules }: Lights): Preset | undefined {
  return PRESET_NAMES.find(
    (name) => sameSize(PRESETS[name].board, board) && isEqual(PRESETS[name].rules, rules),
  );
}

/** What a first visit shows. */
export const WELCOME: Lights = {
  board: { rows: 5, columns: 5, cells: Array.from("0111111011101011100111110", Number) },
  rules: PLAIN,
};
