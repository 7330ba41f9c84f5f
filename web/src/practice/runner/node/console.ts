/** Node's `console`, over Node's own `format` and `inspect`. */
import { format, inspect } from "node-inspect-extracted";
import type { Terminal } from "../protocol";

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function tableOf(data: object): string {
  const rows = Object.entries(data).map(([index, row]: [string, unknown]) => {
    const cells = Object.entries(isObject(row) ? row : { Values: row });
    return new Map([
      ["(index)", index],
      ...cells.map(([key, cell]) => [key, inspect(cell)] as const),
    ]);
  });
  const columns = [...new Set(["(index)", ...rows.flatMap((row) => [...row.keys()])])].map(
    (key) => {
      const cells = [key, ...rows.map((row) => row.get(key) ?? "")];
      const width = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
      return { width, cells: cells.map((cell) => ` ${cell.padEnd(width)} `) };
    },
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + columns.map(({ width }) => "─".repeat(width + 2)).join(middle) + right;
  const line = (index: number): string => `│${columns.map(({ cells }) => cells[index]).join("│")}│`;
  const body = rows.map((_, index) => line(index + 1));
  return [rule("┌", "┬", "┐"), line(0), rule("├", "┼", "┤"), ...body, rule("└", "┴", "┘")].join(
    "\n",
  );
}

export function consoleOf({ print, complain }: Terminal): object {
  const log = (...values: unknown[]): void => print(`${format(...values)}\n`);
  const error = (...values: unknown[]): void => complain(`${format(...values)}\n`);
  const started = new Map<string, number>();
  const timeLog = (label = "default"): void =>
    log(`${label}: ${(performance.now() - (started.get(label) ?? 0)).toFixed(3)}ms`);
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values: unknown[]) => error(`Trace: ${format(...values)}`),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ""}`);
    },
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown) => log(isObject(data) ? tableOf(data) : data),
    time: (label = "default") => void started.set(label, performance.now()),
    timeLog,
    timeEnd: timeLog,
  };
}
