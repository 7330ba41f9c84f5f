/** What a user can say about some text, where the text itself leaves it in doubt. */
import type { lights } from "gridmend";

/** Each of the reader's options, and the kind of control that sets it. */
export const CONTROLS = {
  size: "text",
  colors: "text",
  on: "text",
  states: "text",
  key: "text",
  from: ["0", "1"],
  header: ["yes", "no"],
  encoding: "text",
  lit: "flag",
  directed: "flag",
  each: "flag",
  fill: "flag",
} as const;

export type Choice = keyof typeof CONTROLS;
/** Each as its control holds it. One that is absent or empty has not been made. */
export type Choices = Partial<Record<Choice, string>>;

export const PARTS = ["puzzle", "board", "goal", "wiring", "matrix", "graph"] as const;
/** What some text is to the Lights Out tab: a whole puzzle, or a part of the one that is open. */
export type Part = (typeof PARTS)[number];

/** The choices that can matter. */
export const CHOICES_OF: Record<Part | "plan", readonly Choice[]> = {
  puzzle: ["size", "colors", "on", "states", "key", "from", "header", "encoding", "lit", "each"],
  board: ["size", "colors", "on", "states", "key", "from", "header", "encoding", "lit"],
  goal: ["colors", "on", "states", "header", "encoding"],
  wiring: ["colors", "from", "encoding"],
  matrix: ["colors", "header", "encoding"],
  graph: ["header", "encoding", "directed"],
  plan: ["key", "encoding", "each", "fill"],
};

export function isChoice(name: unknown): name is Choice {
  return typeof name === "string" && Object.hasOwn(CONTROLS, name);
}

function items(list: string): string[] {
  return list.split(",").map((item) => item.trim());
}

/** The choices as the package takes them. It is for the core to refuse a value that makes no sense. */
export function optionsFor(choices: Choices): lights.Rules {
  const { size, colors, on, states, key, from, header, encoding, lit, directed } = choices;
  const keys =
    key && items(key).map((pair) => [pair.split("=")[0]?.trim(), pair.replace(/^[^=]*=?\s*/, "")]);
  return {
    size: size?.replace(/\s*×\s*/, "x") || undefined,
    colors: colors ? Number(colors) : undefined,
    on: on || undefined,
    states: states ? items(states) : undefined,
    key: keys ? (Object.fromEntries(keys) as Record<string, string>) : undefined,
    from: from ? Number(from) : undefined,
    header: header ? header === "yes" : undefined,
    encoding: encoding || undefined,
    lit: lit ? true : undefined,
    directed: directed ? true : undefined,
  };
}
