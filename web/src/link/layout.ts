/**
 * The bits of a link. A field of n values takes the fewest bits that hold n - 1.
 *
 * ```text
 * puzzle   is pipes:1  rows-1:16  columns-1:16  (plan | lights)
 * plan     a mark for each cell, as its place in MARKS
 * lights   colors-2:8  wrap:2  includes self:1  pattern:text
 *          has holes:1  for each cell: [is a hole:1, if it has holes] [light, unless a hole]
 *          goal:2 (off, on, picture, same)  [a light for each cell, if a picture]
 *          has wiring:1  [count:20  for each switch: (1, a light's number) for each light, then 0]
 * text     length:12  ASCII:7 each
 * ```
 *
 * That is version 1, which has no goal "same". Version 2 adds, at the end:
 *
 * ```text
 * plan     fill:1
 * lights   lit only:1  has locks:1 [a bit for each cell]
 *          graph:2 (none, shape, edges)  [name:text | count:20, two vertices for each edge]
 * ```
 *
 * Version 3 is for lights alone. It has the bits of version 2 for the board with its colours and no
 * other rule, and then the `rules` object of a level file, so that a new rule needs no new layout:
 *
 * ```text
 * rules    length:20  the bytes of JSON in UTF-8:8 each
 * ```
 */
import type { Edge, Graph, Lights, Mark, Puzzle, Rules, Size, Wiring, Wrap } from "../model/puzzle";
import { ANY_COLOR, lightOf, MOST_SIDE, MOST_VERTICES, PLAIN } from "../model/puzzle";
import { LinkError, type Reader, type Writer } from "./bits";
import { rulesFromJson, rulesToJson } from "./rules";

export type Version = 1 | 2 | 3;

const MARKS: readonly Mark[] = [".", "|", "-", "+", "1", "2", "3", "4", "M", "Z"];
const WRAPS: readonly Wrap[] = ["none", "rows", "columns", "both"];
const GOALS = { 1: ["off", "on", "picture"], 2: ["off", "on", "picture", "same"] } as const;
const GRAPHS = ["none", "shape", "edges"] as const;
const SIDES = 1 << 16;
const COLOR_COUNTS = 255;
const TEXT_LENGTHS = 1 << 12;
const ASCII = 128;
const BYTE = 256;
const COUNTS = 1 << 20;

/** The first version that can hold a puzzle. */
export function versionFor(puzzle: Puzzle): Version {
  if ("pipes" in puzzle) return puzzle.pipes.fill ? 2 : 1;
  const { goal, graph, locked, litOnly, wiring, names, directed } = puzzle.lights.rules;
  const hasAmounts = wiring?.some((wires) => wires.some((wire) => typeof wire !== "number"));
  const hasFreeLights = typeof goal === "object" && goal.picture.includes(ANY_COLOR);
  if (hasAmounts || hasFreeLights || names !== null || directed) return 3;
  return goal === "same" || graph !== null || locked !== null || litOnly ? 2 : 1;
}

export function writePuzzle(out: Writer, puzzle: Puzzle, version: Version): void {
  const { rows, columns } = "pipes" in puzzle ? puzzle.pipes : puzzle.lights.board;
  out.putFlag("pipes" in puzzle);
  for (const side of [rows, columns]) out.put(side - 1, SIDES);
  if ("lights" in puzzle) {
    if (version === 3) writeLevel(out, puzzle.lights);
    else writeLights(out, puzzle.lights, version);
    return;
  }
  for (const mark of puzzle.pipes.cells) out.putChoice(mark, MARKS);
  if (version > 1) out.putFlag(puzzle.pipes.fill);
}

export function readPuzzle(bits: Reader, version: Version): Puzzle {
  const isPipes = bits.takeFlag();
  const size = { rows: bits.take(SIDES) + 1, columns: bits.take(SIDES) + 1 };
  const mayBeGraph = version > 1 && !isPipes && size.rows === 1;
  if (size.rows > MOST_SIDE || size.columns > (mayBeGraph ? MOST_VERTICES : MOST_SIDE)) {
    throw new LinkError("link-too-large");
  }
  if (!isPipes) {
    return { lights: version === 3 ? readLevel(bits, size) : readLights(bits, size, version) };
  }
  const cells = bits.takeMany(size.rows * size.columns, () => bits.takeChoice(MARKS));
  return { pipes: { ...size, cells, fill: version > 1 && bits.takeFlag() } };
}

function writeLevel(out: Writer, lights: Lights): void {
  writeLights(out, { ...lights, rules: { ...PLAIN, colors: lights.rules.colors } }, 2);
  const bytes = new TextEncoder().encode(rulesToJson(lights));
  out.put(bytes.length, COUNTS);
  for (const byte of bytes) out.put(byte, BYTE);
}

function readLevel(bits: Reader, size: Size): Lights {
  const bare = readLights(bits, size, 2);
  const bytes = Uint8Array.from(bits.takeMany(bits.take(COUNTS), () => bits.take(BYTE)));
  return { ...bare, rules: rulesFromJson(new TextDecoder().decode(bytes), bare) };
}

function writeLights(out: Writer, { board, rules }: Lights, version: 1 | 2): void {
  const { colors, goal, wiring, locked } = rules;
  out.put(colors - 2, COLOR_COUNTS);
  out.putChoice(rules.wrap, WRAPS);
  out.putFlag(rules.includesSelf);
  writeText(out, rules.pattern);
  const hasHoles = board.cells.includes(null);
  out.putFlag(hasHoles);
  for (const light of board.cells) {
    if (hasHoles) out.putFlag(light === null);
    if (light !== null) out.put(light, colors);
  }
  out.putChoice<string>(typeof goal === "object" ? "picture" : goal, GOALS[version]);
  if (typeof goal === "object") for (const light of goal.picture) out.put(light, colors);
  out.putFlag(wiring !== null);
  if (wiring) writeWiring(out, wiring, board.cells.length);
  if (version === 1) return;
  out.putFlag(rules.litOnly);
  out.putFlag(locked !== null);
  for (const lock of locked ?? []) out.put(lock, 2);
  writeGraph(out, rules.graph, board.cells.length);
}

function readLights(bits: Reader, size: Size, version: 1 | 2): Lights {
  const count = size.rows * size.columns;
  const each = (bound: number): number[] => bits.takeMany(count, () => bits.take(bound));
  const colors = bits.take(COLOR_COUNTS) + 2;
  const [wrap, includesSelf, pattern] = [bits.takeChoice(WRAPS), bits.takeFlag(), readText(bits)];
  const hasHoles = bits.takeFlag();
  const cells = bits.takeMany(count, () =>
    hasHoles && bits.takeFlag() ? null : bits.take(colors),
  );
  const kind = bits.takeChoice(GOALS[version]);
  const goal = kind === "picture" ? { picture: each(colors) } : kind;
  const wiring = bits.takeFlag() ? readWiring(bits, count) : null;
  const board = { ...size, cells };
  const rules: Rules = { ...PLAIN, wrap, pattern, includesSelf, colors, goal, wiring };
  if (version === 1) return { board, rules };
  const litOnly = bits.takeFlag();
  const locked = bits.takeFlag() ? each(2) : null;
  return { board, rules: { ...rules, litOnly, locked, graph: readGraph(bits, count) } };
}

function writeText(out: Writer, text: string): void {
  out.put(text.length, TEXT_LENGTHS);
  for (const character of text) out.put(character.charCodeAt(0), ASCII);
}

function readText(bits: Reader): string {
  return String.fromCharCode(...bits.takeMany(bits.take(TEXT_LENGTHS), () => bits.take(ASCII)));
}

function writeWiring(out: Writer, wiring: Wiring, cells: number): void {
  out.put(wiring.length, COUNTS);
  for (const lights of wiring) {
    for (const light of lights) {
      out.putFlag(true);
      out.put(lightOf(light), cells);
    }
    out.putFlag(false);
  }
}

function readWiring(bits: Reader, cells: number): Wiring {
  return bits.takeMany(bits.take(COUNTS), () => {
    const lights = [];
    while (bits.takeFlag()) lights.push(bits.take(cells));
    return lights;
  });
}

function writeGraph(out: Writer, graph: Graph | null, vertices: number): void {
  out.putChoice(graph === null ? "none" : typeof graph === "string" ? "shape" : "edges", GRAPHS);
  if (typeof graph === "string") {
    writeText(out, graph);
  } else if (graph) {
    out.put(graph.length, COUNTS);
    for (const vertex of graph.flat()) out.put(vertex, vertices);
  }
}

function readGraph(bits: Reader, vertices: number): Graph | null {
  const kind = bits.takeChoice(GRAPHS);
  if (kind !== "edges") return kind === "shape" ? readText(bits) : null;
  return bits.takeMany(bits.take(COUNTS), (): Edge => [bits.take(vertices), bits.take(vertices)]);
}
