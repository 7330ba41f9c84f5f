/** The editor in which a player taps a switch, and then the lights that it changes. */
import { computed, signal } from "@preact/signals";
import { reachOf } from "../core/lights";
import { failure } from "../core/problem";
import { amountOf, lightCells, lightOf, type Lights, type Wiring, wiresTo } from "../model/puzzle";
import { clamp } from "../model/sheet";
import { follow } from "../state/follow";
import { withWiring } from "./edit";
import { edit, layer, start } from "./game";

/** The puzzle's wiring, or one that does what its pattern does. */
async function wiringOf({ board, rules }: Lights): Promise<Wiring> {
  if (rules.wiring) return rules.wiring;
  const cells = lightCells(board);
  const free = { board, rules: { ...rules, locked: null, litOnly: false } };
  const reaches = await Promise.all(cells.map((cell) => reachOf(free, cell)));
  return reaches.map((reach) => reach.map((cell) => cells.indexOf(cell)));
}

const found = follow(
  computed(() => (layer.value === "switches" ? start.value : null)),
  wiringOf,
);

/** What the editor shows, while it is open. Looking at it changes nothing. */
export const shownWiring = computed(() =>
  layer.value === "switches" ? (found.value?.output ?? null) : null,
);

export const tappedSwitch = signal(0);
export const chosenSwitch = computed(() =>
  Math.min(tappedSwitch.value, (shownWiring.value?.length ?? 1) - 1),
);

export const typedAmount = signal(1);
/** What a tap makes the chosen switch add to a light. */
export const amount = computed(() => {
  const most = start.value.rules.colors - 1;
  return most === 1 ? 1 : clamp(typedAmount.value, -most, most);
});

function rewire(change: (puzzle: Lights, wiring: Wiring) => Lights): void {
  edit(["wiring", "names"], async (puzzle) => change(puzzle, await wiringOf(puzzle)));
}

/** Makes the chosen switch add the amount to the light in a cell, or parts them if it already does. */
export function toggleWire(cell: number): void {
  const [chosen, wanted] = [chosenSwitch.value, amount.value];
  rewire((puzzle, wiring) => {
    const [light, wires] = [lightCells(puzzle.board).indexOf(cell), wiring[chosen]];
    if (light < 0 || !wires) return puzzle;
    const held = wires.find((wire) => lightOf(wire) === light);
    const isSame = held !== undefined && (amountOf(held) - wanted) % puzzle.rules.colors === 0;
    const next = [
      ...wires.filter((wire) => lightOf(wire) !== light),
      ...wiresTo(light, isSame ? 0 : wanted),
    ].sort((one, other) => lightOf(one) - lightOf(other));
    return withWiring(puzzle, wiring.with(chosen, next), puzzle.rules.names);
  });
}

/** A switch that has been given no name goes by its number. If none has, there are no names. */
function withNames(puzzle: Lights, wiring: Wiring, given: readonly string[]): Lights {
  const names = wiring.map((_, index) => given[index] || String(index + 1));
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw failure("name-taken", repeated);
  const isNamed = names.some((name, index) => name !== String(index + 1));
  return withWiring(puzzle, wiring, isNamed ? names : null);
}

/** New switches change nothing until they are wired. */
export function setSwitchCount(count: number): void {
  tappedSwitch.value = count - 1;
  edit([], async (puzzle) => {
    const wiring = await wiringOf(puzzle);
    const next = Array.from({ length: count }, (_, index) => wiring[index] ?? []);
    return withNames(puzzle, next, puzzle.rules.names ?? []);
  });
}

export function nameSwitch(index: number, name: string): void {
  rewire((puzzle, wiring) => {
    const names = puzzle.rules.names ?? wiring.map(() => "");
    return withNames(puzzle, wiring, names.with(index, name.trim()));
  });
}
