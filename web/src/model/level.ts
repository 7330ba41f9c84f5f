/** A puzzle's rules as a level file holds them, which is how the package and links take them too. */
import type { LightsRules } from "gridmend";
import { ANY_COLOR, type Board, type Lights, PLAIN, type Rules } from "./puzzle";
import { mapped, rowsOf } from "./sheet";

type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

/** A rule that is as in the plain game is left out. In a target, `null` over a light is any colour. */
export type LevelRules = Frozen<LightsRules>;

export function levelRulesOf({ board, rules }: Lights): LevelRules {
  const { wiring, names, locked } = rules;
  const unlessPlain = <T>(value: T, plain: T): T | undefined =>
    value === plain ? undefined : value;
  return {
    colors: unlessPlain(rules.colors, PLAIN.colors),
    pattern: unlessPlain(rules.pattern, PLAIN.pattern),
    wrap: unlessPlain(rules.wrap, PLAIN.wrap),
    no_self: !rules.includesSelf || undefined,
    lit_only: rules.litOnly || undefined,
    wiring: wiring ?? undefined,
    switches: (wiring && names) ?? undefined,
    graph: graphOf(rules, board.columns),
    locked: locked ? rowsOf({ ...board, cells: locked }) : undefined,
    target: unlessPlain(targetOf(board, rules), "off"),
  };
}

export function graphOf({ graph, names, directed }: Rules, vertices: number): LevelRules["graph"] {
  if (graph === null || typeof graph === "string") return graph ?? undefined;
  return { ...(names ? { names } : { vertices }), edges: graph, directed: directed || undefined };
}

function targetOf(board: Board, { goal }: Rules): LevelRules["target"] {
  if (typeof goal !== "object") return goal;
  const isFree = (cell: number): boolean =>
    board.cells[cell] === null || goal.picture[cell] === ANY_COLOR;
  return rowsOf(mapped(board, (_, cell) => (isFree(cell) ? null : (goal.picture[cell] ?? 0))));
}

export function rulesOf(level: LevelRules, board: Board): Rules {
  const { graph, target } = level;
  const wanted = (light: number | null, cell: number): number =>
    light ?? (board.cells[cell] === null ? 0 : ANY_COLOR);
  return {
    ...PLAIN,
    colors: level.colors ?? PLAIN.colors,
    pattern: level.pattern ?? PLAIN.pattern,
    wrap: level.wrap ?? PLAIN.wrap,
    includesSelf: !level.no_self,
    litOnly: level.lit_only ?? false,
    wiring: level.wiring ?? null,
    names: (typeof graph === "object" ? graph.names : level.switches) ?? null,
    graph: typeof graph === "object" ? graph.edges : (graph ?? null),
    directed: typeof graph === "object" && graph.directed === true,
    locked: level.locked?.flat() ?? null,
    goal:
      typeof target === "object" ? { picture: target.flat().map(wanted) } : (target ?? PLAIN.goal),
  };
}
