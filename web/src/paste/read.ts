/** Putting pasted text on the page. What is opened brings its own rules, and inherits none. */
import { type Diagnostic, GridmendError, lights, pipes, type Text } from "gridmend";
import { optionsOf, puzzleOf } from "../core/lights";
import { planOf } from "../core/pipes";
import { failure } from "../core/problem";
import { onNewBoard, withBoard, withRules, withWiring } from "../lights/edit";
import * as lightsTab from "../lights/game";
import type { Level } from "../model/pack";
import { isEqual } from "../model/patch";
import { type Lights, PLAIN } from "../model/puzzle";
import { rowsOf, sameSize } from "../model/sheet";
import { kindOf } from "../pipes/edit";
import * as pipesTab from "../pipes/game";
import { runErrand } from "../state/errand";
import { tellAlso } from "../state/notice";
import { tab } from "../state/settings";
import { sayProblem } from "../ui/words";
import { type Choices, optionsFor, type Part } from "./choices";

type Attempt<T> = () => Promise<T>;

/** Gives a refusal as a value, and throws any other error. */
function refusalIn(error: unknown): GridmendError {
  if (error instanceof GridmendError) return error;
  throw error;
}

/** The first of two readings that works. If neither does, the refusal that got further. */
async function either<T>(first: Attempt<T>, second: Attempt<T>): Promise<T> {
  const one = await first().catch(refusalIn);
  if (!(one instanceof GridmendError)) return one;
  const other = await second().catch(refusalIn);
  if (!(other instanceof GridmendError)) return other;
  throw (one.place?.line ?? 0) > (other.place?.line ?? 0) ? one : other;
}

/** The refusals of text that cannot be one puzzle. With any other doubt, the user has to choose. */
const NOT_ONE_PUZZLE = ["read-several-levels", "read-several-grids", "read-repeated-city"];

/** Reads one puzzle, or a pack if the text can only be that or the user says so. */
async function oneOrMany<T>(one: Attempt<T>, many: Attempt<T[]>, { each }: Choices): Promise<T[]> {
  if (each) return many();
  const single = await one().catch(refusalIn);
  if (!(single instanceof GridmendError)) return [single];
  if (NOT_ONE_PUZZLE.includes(single.code)) return many();
  // The fault may lie in a later level, which only the reading as a pack can name.
  const pack = await many().catch(refusalIn);
  const isLater = pack instanceof GridmendError && Number(pack.diagnostic.message.args.number) > 1;
  throw isLater ? pack : single;
}

/** A level with a par is a pack of one, so that the par stays beside it. */
function isPack(levels: readonly Level<unknown>[]): boolean {
  return levels.length > 1 || levels.some(({ par }) => typeof par === "number");
}

function tellNotes(readings: readonly { notes: Diagnostic[] }[]): void {
  const notes = readings.flatMap(({ notes }) => notes);
  if (notes.length > 0) tellAlso(() => [...new Set(notes.map(sayProblem))].slice(0, 4).join(" "));
}

/** Reads into the tab that is open. Text that is no board but is surely a plan opens the other. */
export async function readText(text: Text, part: Part, choices: Choices): Promise<void> {
  if (tab.value === "pipes") return readPipes(text, choices, true);
  if (part !== "puzzle") return readPart(text, part, choices);
  try {
    await readLights(text, choices);
  } catch (error) {
    const refusal = refusalIn(error);
    await readPipes(text, choices, false).catch(() => Promise.reject(refusal));
  }
}

async function readLights(text: Text, choices: Choices): Promise<void> {
  const readings = await runErrand((signal) => {
    const options = { ...optionsFor(choices), signal };
    return oneOrMany(
      () => lights.read(text, options),
      () => lights.readLevels(text, options),
      choices,
    );
  });
  const levels = readings.map((read) => ({
    puzzle: puzzleOf(read),
    title: read.title,
    par: read.par,
  }));
  if (isPack(levels)) await lightsTab.pack.begin(levels);
  else if (levels[0]) await useLights(levels[0].puzzle);
  tellNotes(readings);
}

/** Puts a puzzle in place of the open one. If it is a bare board, the earlier rules are offered. */
export async function useLights(puzzle: Lights): Promise<void> {
  const before = lightsTab.start.value;
  await lightsTab.change(["lights"], () => puzzle);
  const kept = withLightsOf(before, puzzle);
  const isBare = isEqual(puzzle.rules, { ...PLAIN, colors: puzzle.rules.colors });
  if (!isBare || isEqual(kept, puzzle)) return;
  tellAlso(({ paste }) => paste.plainRules, {
    label: ({ paste }) => paste.keepRules,
    take: () => lightsTab.change(["lights"], () => kept),
  });
}

/** The lights that were read, under as many of a puzzle's rules as fit them. */
export function withLightsOf(puzzle: Lights, { board, rules }: Lights): Lights {
  const colors = Math.max(puzzle.rules.colors, rules.colors);
  // A wiring or a goal that is cut to another size would be some other game.
  const fits = sameSize(board, puzzle.board) || puzzle.rules.observed?.length === 0;
  return withRules(fits ? withBoard(puzzle, board) : onNewBoard(puzzle, board), { colors });
}

/** Replaces one part of the open puzzle. */
async function readPart(
  text: Text,
  part: Exclude<Part, "puzzle">,
  choices: Choices,
): Promise<void> {
  const puzzle = lightsTab.start.value;
  const { graph } = optionsOf(puzzle);
  const reading = await runErrand((signal) => {
    const given = optionsFor(choices);
    const colors = given.colors ?? given.states?.length ?? puzzle.rules.colors;
    const [options, board] = [{ ...given, colors, signal }, rowsOf(puzzle.board)];
    if (part === "board") return lights.read(text, { ...options, graph });
    if (part === "goal") return lights.read(board, { ...options, target: text });
    if (part === "wiring") return lights.read(board, { ...options, wiring: text });
    // A matrix or a graph says how many lights there are, which need not be the board's.
    const onto = (board: lights.Board | null) => () =>
      lights.read(board, { ...options, [part]: text });
    return part === "graph" && !graph ? onto(null)() : either(onto(board), onto(null));
  });
  const read = puzzleOf(reading);
  if (part === "board") await useBoard(read);
  else await lightsTab.change([MEANT[part], "names"], (start) => withPart(start, part, read));
  tellNotes([reading]);
}

const MEANT = { goal: "picture", wiring: "wiring", matrix: "wiring", graph: "graph" } as const;

/** Changes the lights and keeps the rules. Boards that switches are learnt from have one size. */
export function useBoard(read: Lights): Promise<void> {
  return lightsTab.change(["lights"], (start) => {
    const { rows, columns } = start.board;
    if (start.rules.observed?.length && !sameSize(read.board, start.board)) {
      throw failure("seen-size", String(rows), String(columns));
    }
    return withLightsOf(start, read);
  });
}

function withPart(puzzle: Lights, part: keyof typeof MEANT, { board, rules }: Lights): Lights {
  const { colors, goal, graph, directed, names, wiring } = rules;
  if (part === "goal") return withRules(puzzle, { colors, goal });
  if (part === "graph") return withRules(onNewBoard(puzzle, board, graph), { directed, names });
  const onBoard = sameSize(board, puzzle.board) ? puzzle : onNewBoard(puzzle, board);
  return withRules(withWiring(onBoard, wiring ?? [], names), { colors });
}

/** With `isExpected`, the text is known to be a plan, so one without cities can only be a Pipelink. */
async function readPipes(text: Text, choices: Choices, isExpected: boolean): Promise<void> {
  const readings = await runErrand((signal) => {
    const { key, encoding } = optionsFor(choices);
    const as = (fill: boolean) => () =>
      oneOrMany(
        () => pipes.read(text, { key, encoding, fill, signal }),
        () => pipes.readLevels(text, { key, encoding, fill, signal }),
        choices,
      );
    return isExpected && !choices.fill ? either(as(false), as(true)) : as(!!choices.fill)();
  });
  const levels = readings.map(({ plan, fill, title, par }) => ({
    puzzle: planOf(plan, fill),
    title,
    par,
  }));
  const plan = levels[0]?.puzzle ?? pipesTab.start.value;
  if (isPack(levels)) await pipesTab.pack.begin(levels);
  // A plan is pasted to have it repaired, but a Pipelink to solve it oneself.
  else if (kindOf(plan) === "loop") await pipesTab.openPipes(plan);
  else await pipesTab.change(["blocks", "cities"], () => plan);
  tab.value = "pipes";
  tellNotes(readings);
}
