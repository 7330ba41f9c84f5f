import type { Size } from "../../model/puzzle";
import type { Place } from "../../model/sheet";
import { counted, number } from "../numbers";

export const page = {
  title: "gridmend: Lights Out and pipe repair, solved",
  language: "English",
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
    "Ctrl+V": "Paste a puzzle",
  } as Record<string, string>,
};

export const pack = {
  title: "Pack of levels",
  level: "Level",
  previous: "Previous level",
  next: "Next level",
  close: "Close the pack",
  elsewhere: "Back to a level…",
  solved: (solved: number, all: number) => `${number(solved)} of ${number(all)} solved`,
};

export const explanation = { open: "Explain step by step", title: "The worked solution" };
