/** Putting marks on a plan. Which blocks make a route is for the core to say. */
import { pipes } from "gridmend";
import { planOf, textRows } from "../core/pipes";
import type { Block, Mark, Plan, Size } from "../model/puzzle";
import { mapped, painted, placeOf, resized } from "../model/sheet";
import type { Weights } from "../state/losses";

export type Tool = Mark | "draw";

export const BLOCKS: readonly Block[] = ["-", "|", "1", "4", "3", "2", "+"];
const TAP_ORDER: readonly Mark[] = [".", ...BLOCKS];
const TYPED: Record<string, Mark | undefined> = { Delete: ".", Backspace: ".", m: "M", z: "Z" };

export function isCity(mark: Tool | undefined): mark is "M" | "Z" {
  return mark === "M" || mark === "Z";
}

export function markOfKey(key: string): Mark | undefined {
  return TYPED[key] ?? [...TAP_ORDER, "M" as const, "Z" as const].find((mark) => mark === key);
}

/** Uses a tool along a path. While playing, what is in `fixed` cannot be changed. */
export function withStroke(
  plan: Plan,
  tool: Tool,
  path: readonly number[],
  fixed: Plan | null,
): Plan | Promise<Plan> {
  if (tool === "draw" && path.length > 1) return withRoute(plan, path, fixed);
  const isFree = (cell: number): boolean =>
    !isCity(plan.cells[cell]) && (fixed?.cells[cell] ?? ".") === ".";
  if (isCity(tool)) return fixed ? plan : withCity(plan, tool, path.findLast(isFree));
  const tapped = plan.cells[path[0] ?? 0] ?? ".";
  const mark = tool === "draw" ? (TAP_ORDER[TAP_ORDER.indexOf(tapped) + 1] ?? ".") : tool;
  return painted(plan, path.filter(isFree), mark);
}

async function withRoute(plan: Plan, path: readonly number[], fixed: Plan | null): Promise<Plan> {
  const places = path.map((cell) => placeOf(plan, cell));
  const rows = await pipes.lay(textRows(plan), places, {
    fixed: fixed ? textRows(fixed) : undefined,
  });
  const laid = planOf(rows, plan.fill);
  return laid.cells.every((mark, cell) => mark === plan.cells[cell]) ? plan : { ...plan, ...laid };
}

/** There is one of each city, so placing it moves it. */
function withCity(plan: Plan, city: Mark, to: number | undefined): Plan {
  if (to === undefined) return plan;
  return mapped(plan, (mark, cell) => (cell === to ? city : mark === city ? "." : mark));
}

export const KINDS = ["repair", "loop", "fill"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf({ fill, cells }: Plan): Kind {
  if (!fill) return "repair";
  return cells.some(isCity) ? "fill" : "loop";
}

/** A loop has no cities. A plan that needs them gets them in its first and last cells. */
export function withKind(plan: Plan, kind: Kind): Plan {
  const fill = kind !== "repair";
  if (kind === "loop") return { ...mapped(plan, (mark) => (isCity(mark) ? "." : mark)), fill };
  if (plan.cells.some(isCity)) return { ...plan, fill };
  return { ...withCity(withCity(plan, "M", 0), "Z", plan.cells.length - 1), fill };
}

export function withoutBlocks(plan: Plan): Plan {
  return mapped(plan, (mark) => (isCity(mark) ? mark : "."));
}

/** A city that a smaller size would cut off moves to the last cell that has no city. */
export function withSize(plan: Plan, size: Size): Plan {
  return (["Z", "M"] as const).reduce(
    (next, city) =>
      plan.cells.includes(city) && !next.cells.includes(city)
        ? withCity(
            next,
            city,
            next.cells.findLastIndex((mark) => !isCity(mark)),
          )
        : next,
    { ...plan, ...resized(plan, size, ".") },
  );
}

/** How much of each part has been entered. */
export function weigh({ cells }: Plan): Weights {
  const cities = cells.filter(isCity).length;
  return { cities, blocks: cells.filter((mark) => mark !== ".").length - cities };
}
