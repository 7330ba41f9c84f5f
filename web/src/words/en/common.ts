import type { Size } from "../../model/puzzle";
import type { Place } from "../../model/sheet";
import { counted, number } from "../numbers";

export const page = {
  title: "gridmend: Lights Out and pipe repair, solved",
  tabs: "Kind of puzzle",
  lights: "Lights Out",
  pipes: "Pipes",
  practice: "Practice",
  lightTheme: "Light theme",
  darkTheme: "Dark theme",
  privacy: "Everything runs in your browser. Your puzzles are sent nowhere.",
  licences: "Licences",
};

export const controls = {
  mode: "Mode",
  modes: { edit: "Edit", play: "Play", chase: "Chase" },
  undo: "Undo",
  redo: "Redo",
  restart: "Start over",
  close: "Close",
  cancel: "Cancel",
  retry: "Try again",
  working: "Working on it…",
  showMore: (count: number, hidden: number) =>
    `Show ${number(count)} more${count < hidden ? ` of ${number(hidden)}` : ""}`,
  less: (what: string) => `Fewer ${what.toLowerCase()}`,
  more: (what: string) => `More ${what.toLowerCase()}`,
  range: (least: number, most: number) => `That takes a whole number from ${least} to ${most}.`,
};

export const board = {
  stage: "Board and tools",
  label: (name: string, { rows, columns }: Size) =>
    `${name}, ${counted(rows, "row")} by ${counted(columns, "column")}`,
  place: ({ row, column }: Place) => `row ${row + 1}, column ${column + 1}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Show the whole board",
  fingerDraws: "A finger always draws, and never scrolls",
  fingerHelp: "Rest a finger for a moment before you drag, or the page scrolls.",
};

export const verdict = {
  title: "Answer",
  tones: {
    proven: "Proven fewest",
    won: "Solved",
    impossible: "Proven impossible",
    searching: "Searching",
    stopped: "Stopped, not proven",
    plain: "Answer",
  },
  rules: "Rules:",
  loading: "Starting up…",
  refused: "Not ready to solve",
  noAnswerYet: "No answer yet",
  lowerBound: "Needs at least",
  best: "Best so far",
  searchLonger: "Search longer",
};

export const puzzle = {
  title: "Puzzle",
  rows: "Rows",
  columns: "Columns",
  difficulty: "Difficulty",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  generate: "New puzzle",
};

export const paste = {
  open: "Paste or open",
  title: "Paste a puzzle",
  file: "Open a file",
  read: "Use this text",
  readFile: "Use this file",
  dropFile: "Put this file away",
  part: "This text is",
  parts: {
    puzzle: "A puzzle, with its own rules",
    board: "A board for the present rules",
    goal: "The goal",
    wiring: "A wiring",
    matrix: "A matrix",
    graph: "A graph",
  },
  help: {
    puzzle:
      "Almost any layout works: 1 and 0, O and #, cells from a spreadsheet, a nested list, a level file, a Flip game ID or a link to this page. An underscore is a hole. A screenshot opens too.",
    board: "Only the lights change. The rules that you have chosen stay.",
    goal: "Write the board that is wanted. A question mark is a light that may end in any colour.",
    wiring:
      "Write a line for each switch, listing the lights that it changes, numbered from 1 in reading order. A line may begin with a name, and 3*2 adds 2 to light 3.",
    matrix:
      "Write a row for each light and a column for each switch. Each number is what one press adds to that light.",
    graph: "Write a line for each link, with the two lights that it joins.",
    plan: "Use M and Z for the cities, a full stop for an empty cell, and | - + 1 2 3 4 or box drawing for the blocks. A level file, a link to this page, or a Pipelink’s address at puzz.link opens too.",
  },
  more: "How to read it",
  /** The catalogue's `option-label` names the same controls. */
  choices: {
    size: "Size",
    colors: "Colours",
    on: "Lit marks",
    states: "Colour names",
    key: "Keys",
    from: "Numbers start at",
    header: "Header line",
    encoding: "Encoding",
    lit: "List of lit cells",
    directed: "One-way links",
    each: "Several levels",
    fill: "Fill every cell",
  },
  values: { 0: "0", 1: "1", yes: "Yes", no: "No" },
  unsaid: "Not chosen",
  example: (value: string) => `e.g. ${value}`,
  plainRules: "The board brought no rules, so it has the plain ones.",
  keepRules: "Keep my rules",
  where: (line: number, column: number) => `Line ${line}, column ${column}`,
};

export const share = {
  open: "Share",
  title: "Share and export",
  link: "Link",
  linkHelp: "The link itself holds the puzzle. It opens ready to play, with the answer hidden.",
  copyLink: "Copy link",
  copyText: "Copy text",
  copied: "Copied",
  export: "Export",
  withAnswer: "Export the answer",
  unproven: (lower: number, best: number) =>
    `This answer is not proven to be the fewest: it takes ${number(best)}, and at least ${number(lower)} are needed.`,
  png: "PNG",
  svg: "SVG",
  txt: "Text",
};

export const help = {
  title: "How it works",
  keysTitle: "Keyboard",
  keys: {
    "← ↑ → ↓": "Move on the board",
    "Space, Enter": "Do what a click does",
    "Shift + arrows": "Do what a drag does",
    "Ctrl+Z, Ctrl+Y": "Undo, redo",
    "Ctrl+V": "Paste a puzzle, a link or a screenshot",
  } as Record<string, string>,
};

export const pack = {
  title: "Pack of levels",
  level: "Level",
  previous: "Previous level",
  next: "Next level",
  close: "Close the pack",
  closed: "The pack is closed.",
  resumed: "This pack is as you left it.",
  restart: "Start the pack again",
  elsewhere: "Back to a level…",
  par: {
    stated: (par: number) => `The level’s par is ${number(par)}.`,
    right: (par: number) => `The level’s par of ${number(par)} is the fewest.`,
    high: (par: number, count: number) =>
      `The level’s par is ${number(par)}, but it can be done in ${number(count)}.`,
    low: (par: number, count: number) =>
      `The level’s par is ${number(par)}, but it cannot be done in fewer than ${number(count)}.`,
    impossible: (par: number) => `The level’s par is ${number(par)}, but it has no solution.`,
  },
  solved: (solved: number, all: number) => `${number(solved)} of ${number(all)} solved`,
};

const PARTS = {
  lights: "the lights that were set",
  picture: "the goal’s picture",
  locks: "the locks",
  wiring: "the wiring",
  graph: "the graph",
  names: "the names",
  observed: "the recorded boards",
  blocks: "the blocks",
  cities: "the cities",
};

export const losses = {
  parts: PARTS,
  removed(lost: { part: keyof typeof PARTS; isWhole: boolean }[]) {
    const named = lost.map(({ part, isWhole }) => `${isWhole ? "" : "some of "}${PARTS[part]}`);
    return `That removed ${new Intl.ListFormat("en-GB").format(named)}.`;
  },
};

export const explanation = { open: "Explain step by step", title: "The worked solution" };
