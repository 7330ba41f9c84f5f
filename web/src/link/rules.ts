/** The rules in a link of version 3. The core judges them; only their form is checked here. */
import { type LevelRules, levelRulesOf, rulesOf } from "../model/level";
import type { Lights, Rules } from "../model/puzzle";
import { LinkError } from "./bits";

type Form = (value: unknown) => boolean;

const text: Form = (value) => typeof value === "string";
const exactly =
  (...allowed: unknown[]): Form =>
  (value) =>
    allowed.includes(value);
const below =
  (bound: number): Form =>
  (value) =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < bound;
const either =
  (...forms: Form[]): Form =>
  (value) =>
    forms.some((form) => form(value));
const listOf =
  (item: Form, length?: number): Form =>
  (value) =>
    Array.isArray(value) && value.length === (length ?? value.length) && value.every(item);

function formsFor({ board, rules: { colors } }: Lights): Record<string, Form> {
  const grid = (cell: Form): Form => listOf(listOf(cell, board.columns), board.rows);
  const light = below(board.cells.length);
  const edgeList: Form = (value) => {
    const { edges, names = [], directed = true } = Object(value) as Record<string, unknown>;
    return listOf(listOf(light, 2))(edges) && listOf(text)(names) && directed === true;
  };
  return {
    colors: exactly(colors),
    pattern: text,
    wrap: exactly("rows", "columns", "both"),
    no_self: exactly(true),
    lit_only: exactly(true),
    wiring: listOf(listOf(either(light, listOf(Number.isSafeInteger, 2)))),
    switches: listOf(text),
    graph: either(text, edgeList),
    locked: grid(below(2)),
    target: either(exactly("on", "same"), grid(either(below(colors), exactly(null)))),
  } satisfies Record<keyof LevelRules, Form>;
}

export function rulesToJson(lights: Lights): string {
  return JSON.stringify(levelRulesOf(lights));
}

/** `bare` has the board and the colours that the rules must fit. */
export function rulesFromJson(json: string, bare: Lights): Rules {
  let level: LevelRules;
  try {
    level = Object(JSON.parse(json)) as LevelRules;
  } catch {
    throw new LinkError("link-damaged");
  }
  const forms = new Map(Object.entries(formsFor(bare)));
  for (const [name, value] of Object.entries(level)) {
    // To leave out a rule that this page does not know would be to solve another puzzle.
    if (!forms.has(name)) throw new LinkError("link-newer");
    if (!forms.get(name)?.(value)) throw new LinkError("link-damaged");
  }
  return rulesOf({ ...level, colors: bare.rules.colors }, bare.board);
}
