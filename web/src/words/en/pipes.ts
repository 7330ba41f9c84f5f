import type { Mark } from "../../model/puzzle";
import type { PipeTile } from "../../model/tiles";
import { counted, number } from "../numbers";

const blocks = (count: number): string => counted(count, "block");

const marks: Record<Mark, string> = {
  ".": "empty",
  "-": "horizontal pipe",
  "|": "vertical pipe",
  "+": "crossing",
  "1": "down-right corner",
  "2": "up-right corner",
  "3": "up-left corner",
  "4": "down-left corner",
  M: "city M, the source",
  Z: "city Z, the destination",
};

const ORIGINS = { plan: "", player: ", yours", solver: ", to be added" };

const REPAIR = {
  answer: "Repair",
  complete: "Nothing to repair",
  completeHelp: "One flow passes through every pipe. Erase some blocks to see them mended.",
  impossible: "Cannot be repaired",
  won: (count: number) => `Repaired with ${blocks(count)}`,
};
const FILLING: typeof REPAIR = {
  answer: "Solution",
  complete: "Nothing to fill",
  completeHelp: "The pipe passes through every cell. Erase some blocks to make a puzzle.",
  impossible: "No solution",
  won: () => "Every cell is filled",
};
const LOOP: typeof REPAIR = { ...FILLING, won: () => "The loop is complete" };

export const pipes = {
  plan: "Plan",
  marks,
  cell: ({ mark, origin, gas, faulty }: PipeTile) =>
    `${marks[mark]}${ORIGINS[origin]}${gas ? ", with gas" : ""}${faulty ? ", at fault" : ""}`,
  captions: {
    edit: "Drag to lay pipe, or click a cell to change its block. The answer follows as you draw.",
    editPlayed: "This is the starting plan. Changing it restarts your game; Undo brings it back.",
    play: {
      repair:
        "Fill the gaps so that gas runs from M through every pipe to Z. Drag, or click to change a block.",
      fill: "Fill every cell so that gas runs from M through every pipe to Z. Drag, or click to change a block.",
      loop: "Fill every cell so that the pipe makes one closed loop. Drag, or click to change a block.",
    },
    erase: "Click or drag to erase blocks.",
    place: "Click a cell to put it there.",
  },
  tool: "Tool",
  draw: "Draw",
  erase: "Erase",
  clear: "Clear",
  placed: (count: number) => `${blocks(count)} placed`,

  blocks: (count: number) => `${blocks(count)} to add`,
  fewest: "No repair uses fewer blocks.",
  unproven: "This repair works, but there may be a smaller one.",
  outcomes: { repair: REPAIR, fill: FILLING, loop: LOOP },
  solvable: "Solvable",
  surplus: (count: number) => `${blocks(count)} to take away`,
  reasons: "No blocks added to the empty cells can settle the marked places.",
  par: (placed: number, fewest: number) =>
    placed === fewest
      ? "Perfect. It cannot be done with fewer."
      : `It can be done with ${number(fewest)}.`,
  show: "What to show",
  faults: "Faults",
  unlisted: (listed: number, total: number) =>
    `These are the first ${number(listed)} of ${number(total)}. Mend some to see the rest.`,
  unfinished: "Not finished yet",
  soFar: (placed: number, fewest: number) =>
    `You have placed ${number(placed)}, and the smallest repair has ${number(fewest)}.`,
  completions: (isUnique?: boolean): string =>
    isUnique === undefined
      ? "Every cell can be filled."
      : isUnique
        ? "There is exactly one way to fill it."
        : "There is more than one way to fill it.",
  game: "Game",
  games: {
    repair: "From M to Z, fewest blocks",
    fill: "From M to Z, every cell filled",
    loop: "Pipelink: one loop, every cell filled",
  },

  hint: "Hint",
  check: "Check my work",
  checked: (mistakes: number, unfinished: number) =>
    (mistakes === 0
      ? "No mistakes so far."
      : `${blocks(mistakes)}, marked on the plan, must go or change.`) +
    (unfinished === 0
      ? ""
      : ` A second strand is still missing from ${counted(unfinished, "crossing")}.`),
  setAside: (count: number) =>
    `This starts from your plan as it is now, without the ${blocks(count)} that must still go or change.`,
  takeAway: (place: string) => `First take away the block at ${place}.`,
  put: (block: string, place: string) => `Put the ${block} at ${place}.`,

  help: [
    "Gas must leave M, pass through every pipe, and arrive at Z. A crossing is two separate pipes, and the gas must pass through both. Each city joins exactly one block.",
    "In Edit, draw or paste a plan and erase some blocks: the fewest that mend it appear in dashed frames. In Play, find them yourself. The puzzle is Baekjoon 2931, with any number of gaps.",
    "Pipelink has the same blocks and no cities: one closed loop must pass through every cell.",
  ],
  keys: { "- | + 1 2 3 4": "Place a block", "M, Z": "Move a city", Delete: "Erase" } as Record<
    string,
    string
  >,
};
