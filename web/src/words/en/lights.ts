import type { LightTile, SwitchTile } from "../../model/tiles";
import { ANY_COLOR, goalName, patternName, type Rules } from "../../model/puzzle";
import { counted, number, signed } from "../numbers";

const presses = (count: number): string => counted(count, "press", "presses");
const switches = (count: number): string => counted(count, "switch", "switches");
const often = (times: number): string => (times > 1 ? ` ${times} times` : "");
const parity = (count: number): string => (count % 2 ? "odd" : "even");

function cell({ light, colors, presses, weight, locked, wired }: LightTile): string {
  if (light === null) return "hole";
  if (light === ANY_COLOR) return "any colour";
  const wire = colors > 2 ? `, wired ${signed(wired)}` : ", wired";
  const state = colors > 2 ? `colour ${light}` : light ? "on" : "off";
  const marked = weight > 1 ? `, marked ${weight} times` : weight ? ", marked" : "";
  return `${state}${presses ? `, press${often(presses)}` : ""}${marked}${locked ? ", locked" : ""}${wired ? wire : ""}`;
}

const GOALS = { off: "All off", on: "All on", same: "All the same", picture: "A picture" };
const PATTERNS = {
  plus: "4 neighbours",
  x: "4 diagonals",
  king: "8 neighbours",
  knight: "Knight’s moves",
  lines: "Row and column",
  drawn: "Your own shape",
};
const WRAPS = { none: "None", rows: "Left and right", columns: "Top and bottom", both: "All four" };

function goal(rules: Rules): string {
  return `Goal: ${GOALS[goalName(rules)].toLowerCase()}`;
}

function inForce(rules: Rules): string[] {
  const { colors, wiring, wrap } = rules;
  const reach = rules.graph ? "its neighbours" : PATTERNS[patternName(rules)].toLowerCase();
  return [
    goal(rules).toLowerCase(),
    colors > 2 && `${colors} colours`,
    wiring ? `${switches(wiring.length)}, wired` : `a press changes ${reach}`,
    rules.directed && "links work one way",
    !rules.includesSelf && "not its own light",
    wrap !== "none" && `${WRAPS[wrap].toLowerCase()} edges joined`,
    rules.locked !== null && "some lights locked",
    rules.litOnly && "only lit lights can be pressed",
  ].filter((rule) => rule !== false);
}

function howToPlay(rules: Rules): string {
  const { colors } = rules;
  const isUsual = !rules.wiring && rules.pattern === "plus" && rules.includesSelf;
  const reach = isUsual ? "a light and its neighbours" : "the lights that the rules name";
  const effect =
    colors > 2
      ? `advances ${reach} through ${colors} colours, and from the last back to 0`
      : `flips ${reach}`;
  const goal = {
    off: colors > 2 ? "bring every light to 0" : "switch every light off",
    on: colors > 2 ? "bring every light to 1" : "switch every light on",
    same: "make all lights the same, in any colour",
    picture: "match the picture under the board, in which a question mark may be any colour",
  }[goalName(rules)];
  const order = rules.litOnly
    ? "Only a lit light can be pressed, so the order matters."
    : `The order of presses never matters, and pressing a switch ${colors > 2 ? `${colors} times` : "twice"} changes nothing.`;
  return `A press ${effect}. The goal is to ${goal}. ${order}${rules.locked ? " A light with a padlock changes, but cannot be pressed." : ""}`;
}

export const lights = {
  inForce,
  goal,
  cell,
  switch: ({ number, presses, chosen }: SwitchTile, name?: string) =>
    `${name ?? `switch ${number}`}${presses ? `, press${often(presses)}` : ""}${chosen ? ", chosen" : ""}`,
  lightName: (index: number, name?: string) => `light ${index}${name ? ` (${name})` : ""}`,
  switchList: (numbers: string[]) =>
    `${numbers.length > 1 ? "Switches" : "Switch"} ${numbers.join(", ")}`,
  lightList: (numbers: string[]) =>
    `${numbers.length > 1 ? "Lights" : "Light"} ${numbers.join(", ")}`,
  switchName: (index: number, name?: string) => (name ? `“${name}”` : `switch ${index}`),
  times: (times: number) => ["once", "twice"][times - 1] ?? `${times} times`,
  captions: {
    edit: "Click or drag to copy your board. Here, a click changes only that light.",
    editPlayed: "This is the starting board. Changing it restarts your game; Undo brings it back.",
    goal: "Click or drag to draw the picture that the board must become.",
    switches: "Click a switch, then the lights that it changes. Click a light again to part them.",
    playSwitches: "Click a switch to press it. The answer follows every move.",
    learnFirst:
      "Choose the size and the colours, and enter the board as your game shows it. You can also paste it, or a screenshot.",
    learnNext:
      "Press one switch in your game, once. Change the lights here to match, and record the press.",
    play: "Click to press. The answer follows every move.",
    chase: "Follow the answer one row at a time.",
  },
  layer: "What to edit",
  layers: { board: "Board", goal: "Goal", switches: "Switches" },
  brush: "What to paint",
  brushes: { light: "Lights", hole: "Holes", lock: "Locks", any: "Any colour" },
  amount: "Adds",
  nameField: (index: number) => `Name of switch ${index}`,
  allOff: "All off",
  allOn: "All on",
  pressesMade: (count: number) => `${presses(count)} made`,

  presses,
  fewest: "No other solution is shorter.",
  onlySolution: "This is the only solution.",
  unproven: "This solution works, but there may be a shorter one.",
  endsIn: (color: number, colors: number) =>
    `Every light ends ${colors > 2 ? `at ${color}` : color ? "on" : "off"}.`,
  atGoal: "Nothing to press",
  atGoalHelp:
    "The board is already at its goal. Enter your board, paste one, or make a new puzzle.",
  won: (count: number) => `Solved in ${presses(count)}`,
  par: (made: number, fewest: number) =>
    made === fewest
      ? "Perfect. It cannot be done in fewer."
      : `It can be done in ${number(fewest)}.`,
  reveal: "How much of the answer to show",
  reveals: { none: "Hide", next: "Next press", all: "All presses" },
  hint: (place: string, times: number) =>
    times > 1 ? `Press${often(times)} at ${place}.` : `Press ${place}.`,
  pressInOrder: "Press the marked cells in this order.",
  pressSwitches: "Press these switches, in any order.",
  pressRings: "Press the marked cells, in any order.",
  row: (row: number) => `Row ${row}`,
  columns: (columns: string[]) =>
    `${columns.length > 1 ? "columns" : "column"} ${columns.join(", ")}`,

  unsolvable: "No solution",
  witness: {
    look: (marked: number) => `Look at the ${counted(marked, "marked light")}.`,
    searched: (boards: number) =>
      `Pressing only lit lights leads to just ${counted(boards, "board")}, and the goal is not among them.`,
    parity: ([sum, goalSum]: [number, number], { goal }: Rules) => [
      `Right now ${number(sum)} of them ${sum === 1 ? "is" : "are"} on, an ${parity(sum)} number.`,
      `Every press changes an even number of them, so the number that are on stays ${parity(sum)}.`,
      goal === "same"
        ? "With all lights the same, an even number of them are on. You can never get there."
        : `The goal has ${number(goalSum)} of them on, which is ${parity(goalSum)}. You can never get there.`,
    ],
    sums: ([sum, goalSum]: [number, number], { goal, colors }: Rules) => [
      `Add up their numbers, counting a light marked ×2 twice, and so on. That gives ${number(sum)}, which leaves ${sum % colors} when divided by ${colors}.`,
      `Every press changes that total by a multiple of ${colors}, so the remainder never changes.`,
      `${goal === "same" ? "With all lights the same" : "In the goal"}, the remainder is ${goalSum % colors}. You can never get there.`,
    ],
    advice: "If this board comes from a game, check for a miscopied light, and check the rules.",
  },

  learning: {
    begin: "Learn the switches",
    finish: "Stop learning",
    first: "This is my board",
    pressed: "I pressed",
    record: "Record the press",
    unpressed: "It changed without a press",
    replace: "Keep the new one",
    known: (count: number) => (count === 0 ? "No switch known yet" : `${switches(count)} known`),
    more: (count: number): string =>
      count === 0
        ? "Each press that you record shows what one switch does."
        : "That is not enough to solve this board. Press a switch that you have not tried. If there is none, stop learning to see why the board cannot be solved.",
    soFar: "It uses the switches that you have recorded, and another might shorten it.",
  },

  chase: {
    back: "Back",
    next: "Next",
    tooLarge: "This board is too large to step through.",
    slider: "Step of the chase",
    title: (step: number, steps: number) => `Step ${step} of ${steps}`,
    first: (count: number) =>
      count > 0
        ? `Start with the first row: ${presses(count)}, as marked. The solver chose them so that the last row comes out right.`
        : "Leave the first row alone. On this board, the last row comes out right without it.",
    forced: (count: number, row: number) =>
      count > 0
        ? `Only row ${row} can still change row ${row - 1}. So press below each light there that is not at its goal: ${presses(count)}.`
        : `Row ${row - 1} is already right, so row ${row} needs no press.`,
    chosen: (count: number, row: number) =>
      count > 0
        ? `Row ${row} takes ${presses(count)}, as marked. With these rules, the row above does not settle them alone.`
        : `Row ${row} needs no press.`,
    end: (): string => "The last row came out right, and the board is solved.",
  },

  shape: "Shape",
  shapes: {
    rectangle: "Rectangle",
    hex: "Hexagon",
    triangle: "Triangle",
    honeycomb: "Honeycomb",
    ring: "Ring",
    cube: "Cube’s surface",
    box: "Box of layers",
    graph: "A graph from a file",
  },
  sides: { side: "Side", lights: "Lights", layers: "Layers", rows: "Rows", columns: "Columns" },
  preset: "Game",
  presets: {
    classic: "Classic, 5 × 5",
    mini: "Mini, 4 × 4, edges joined",
    threeColors: "Three colours, 5 × 5",
    deluxe: "Deluxe, 6 × 6",
    door: "Door lock, 3 × 3, all on",
    ring: "Ring of eight, all on",
    lines: "Whole row and column, 4 × 4",
    litOnly: "Lit lights only, 5 × 5",
    statues: "Four statues, all facing one way",
    levers: "Three levers that turn dials",
    hexagon: "Hexagon of 19, all on",
    cube: "Cube, 3 × 3 × 3, all on",
    judge: "Baekjoon 14939, 10 × 10",
    custom: "Your own size and rules",
  },

  rules: {
    title: "Rules",
    goal: "Goal",
    goals: GOALS,
    colors: "Colours",
    pattern: "A press changes",
    patterns: PATTERNS,
    pad: "Or draw it",
    padCell: (down: number, right: number) =>
      [
        down && `${Math.abs(down)} ${down > 0 ? "down" : "up"}`,
        right && `${Math.abs(right)} ${right > 0 ? "right" : "left"}`,
      ]
        .filter(Boolean)
        .join(", ") || "the pressed light",
    wrap: "Joined edges",
    wraps: WRAPS,
    includesSelf: "A press changes its own light too",
    wired: (count: number) => `A wiring of ${switches(count)} says what each press changes.`,
    litOnly: "Only a lit light can be pressed",
    wire: "Wire each switch by hand",
    unwire: "Remove the wiring",
  },

  help: (rules: Rules) => [
    howToPlay(rules),
    "Stuck in a game? Choose its size and rules, copy its board in Edit, and make the marked presses there. Play lets you try it here, and Chase shows how each row follows from the one above.",
    "Statues, levers or torches that turn one another? Set Rows, Columns and Colours to match, and choose Learn the switches. If you know what each switch does, wire it under Edit, Switches.",
  ],
  keys: {
    "0 to 9, _": "Set a light, or make a hole",
    L: "Lock or unlock a light",
    "?": "In the goal, allow any colour",
  } as Record<string, string>,
};
