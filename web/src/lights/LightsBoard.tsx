import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import type { Scene } from "../board/paint";
import type { Handlers } from "../board/useInput";
import { amountOf, type Board, lightCells, lightOf, ANY_COLOR } from "../model/puzzle";
import { placeOf } from "../model/sheet";
import type { LightTile, SwitchTile } from "../model/tiles";
import type { Part } from "../state/losses";
import { say, words } from "../ui/words";
import { type Brush, layerOf, withLights, withStroke } from "./edit";
import { drawing } from "./figure";
import { brush, edit, layer, mode, MOST_WIRED, press, puzzle, reveal } from "./game";
import { Numbers, Reach } from "./overlays";
import { amountsBetween } from "./observed";
import { LIGHT_TILES, SWITCH_TILES, UNMARKED } from "./tiles";
import { hasOwnSwitches, marking, nextPress, pointed, switchBoard } from "./view";
import { chosenSwitch, shownWiring, tappedSwitch, toggleWire } from "./wiring";

function sceneOf(board: Board, marks: (cell: number) => typeof UNMARKED): Scene<LightTile> | null {
  const { colors, graph } = puzzle.value.rules;
  const tile = (cell: number): LightTile => ({
    light: board.cells[cell] ?? null,
    colors,
    labelled: graph !== null,
    ...marks(cell),
  });
  const { form, figure } = drawing.value ?? {};
  return form ? { size: board, figure, tileset: LIGHT_TILES[form], tile } : null;
}

/** What the switch that is being wired, or the press that is being learnt, adds to each cell. */
function wiredCells(board: Board): readonly number[] {
  const { observed, colors } = puzzle.value.rules;
  const seen = mode.value === "edit" && layer.value === "board" && observed?.at(-1);
  if (seen) return amountsBetween(seen.cells, board, colors);
  const wires = shownWiring.value?.[chosenSwitch.value] ?? [];
  const [cells, amounts] = [wires.length > 0 ? lightCells(board) : [], [] as number[]];
  for (const wire of wires) amounts[cells[lightOf(wire)] ?? -1] = amountOf(wire) % colors;
  return amounts;
}

const boardScene = computed(() => {
  const { board, witness, row } = marking.value;
  const { locked } = puzzle.value.rules;
  const presses = hasOwnSwitches.value ? undefined : marking.value.presses;
  const focus = hasOwnSwitches.value || row === board.rows ? undefined : row;
  const isNear = (row: number): boolean =>
    focus === undefined || row === focus || row === focus - 1;
  const [wired, isWiring] = [wiredCells(board), shownWiring.value !== null];
  return sceneOf(board, (cell) => ({
    presses: presses?.(cell) ?? 0,
    weight: witness?.[cell] ?? 0,
    dimmed: isWiring ? !wired[cell] : !isNear(Math.floor(cell / board.columns)),
    locked: locked?.[cell] === 1,
    wired: wired[cell] ?? 0,
  }));
});

/** The picture that the board must become, unless it is itself on the board. */
const goalScene = computed(() => {
  const isShown = typeof puzzle.value.rules.goal === "object" && layer.value === "board";
  return isShown ? sceneOf(layerOf(puzzle.value, "goal"), () => UNMARKED) : null;
});

const switchScene = computed((): Scene<SwitchTile> | null => {
  const { presses } = marking.value;
  const chosen = shownWiring.value ? chosenSwitch.value : null;
  const tile = (cell: number): SwitchTile => ({
    number: cell + 1,
    presses: presses?.(cell) ?? 0,
    chosen: cell === chosen,
  });
  return switchBoard.value && { size: switchBoard.value, tileset: SWITCH_TILES, tile };
});

/** What a cell of the board is called. */
export function placeName(cell: number): string {
  const { board, rules } = puzzle.value;
  return rules.graph
    ? words.value.lights.lightName(cell + 1, rules.names?.[cell])
    : words.value.board.place(placeOf(board, cell));
}

function describe(tile: LightTile, cell: number): string {
  return `${words.value.lights.cell(tile)}, ${placeName(cell)}`;
}

/** The part of the puzzle that a brush is meant to change. */
function partOf(tool: Brush): Part[] {
  return [layer.value === "goal" ? "picture" : tool === "lock" ? "locks" : "lights"];
}

const EDITING: Handlers = {
  onStroke(path, gesture) {
    const [onLayer, tool] = [layer.value, brush.value];
    edit(partOf(tool), (start) => withStroke(start, onLayer, tool, path), gesture);
  },
  onType(key, cell) {
    const { colors, graph } = puzzle.value.rules;
    const onLayer = layer.value;
    const set = (value: number | null): void =>
      edit(partOf("light"), (start) => withLights(start, onLayer, [cell], value));
    const value = key === "Delete" || key === "Backspace" ? 0 : parseInt(key);
    if (value < colors) set(value);
    if (key === "_" && !graph && onLayer === "board") set(null);
    if (key === "?" && onLayer === "goal") set(ANY_COLOR);
    if (key.toLowerCase() === "l") {
      edit(["locks"], (start) => withStroke(start, "board", "lock", [cell]));
    }
  },
};

const PLAYING: Handlers = {
  onStroke: ([cell = 0]) => press(cell),
  onPoint: (cell) => (pointed.value = cell),
};

/** What a tap does on the lights, and on the switches. */
function tapHandlers(): [Handlers, Handlers] {
  if (mode.value === "play") return [hasOwnSwitches.value ? {} : PLAYING, PLAYING];
  if (mode.value === "chase") return [{}, {}];
  if (layer.value !== "switches") return [EDITING, {}];
  return [
    { onStroke: ([cell = 0]) => toggleWire(cell) },
    { onStroke: ([cell = 0]) => (tappedSwitch.value = cell) },
  ];
}

export function LightsBoard(): JSX.Element {
  const { lights } = words.value;
  const [scene, goal, switches] = [boardScene.value, goalScene.value, switchScene.value];
  const { names } = puzzle.value.rules;
  const [onLights, onSwitches] = tapHandlers();
  const isHinting = reveal.value === "next" && mode.value !== "chase" && layer.value === "board";
  const spotlight = isHinting ? nextPress.value?.cell : null;
  if (!scene) return <div class="board-frame" />;
  return (
    <>
      <BoardView
        label={lights.layers[layer.value === "goal" ? "goal" : "board"]}
        scene={scene}
        describe={describe}
        drags={onLights === EDITING}
        spotlight={switches ? null : spotlight}
        {...onLights}
      >
        <Reach scene={scene} />
        <Numbers scene={scene} />
        {drawing.value?.labels.map(({ at, text }) => (
          <text key={`${at.row} ${at.column}`} class="figure-label" x={at.column} y={at.row}>
            {say(text)}
          </text>
        ))}
      </BoardView>
      {switches && names && names.length <= MOST_WIRED ? (
        <NamedSwitches names={names} scene={switches} {...onSwitches} />
      ) : (
        switches && (
          <div class={`side-board ${switches.size.rows > 1 ? "tall" : ""}`}>
            <p>{lights.layers.switches}</p>
            <BoardView
              label={lights.layers.switches}
              scene={switches}
              describe={(tile) => lights.switch(tile, names?.[tile.number - 1])}
              isAside
              spotlight={spotlight}
              {...onSwitches}
            />
          </div>
        )
      )}
      {goal && (
        <div class="side-board tall">
          <p>{lights.layers.goal}</p>
          <BoardView label={lights.layers.goal} scene={goal} describe={describe} isAside />
        </div>
      )}
    </>
  );
}

interface NamedProps extends Handlers {
  names: readonly string[];
  scene: Scene<SwitchTile>;
}

/** A name does not fit into a cell, so these switches are buttons. */
function NamedSwitches({ names, scene, ...handlers }: NamedProps): JSX.Element {
  const { lights } = words.value;
  return (
    <div class="row switches" role="group" aria-label={lights.layers.switches}>
      {names.map((name, index) => {
        const tile = scene.tile(index);
        return (
          <button
            key={index}
            type="button"
            class={`button ${tile.presses > 0 ? "ringed" : ""}`}
            aria-label={lights.switch(tile, name)}
            aria-pressed={shownWiring.value ? tile.chosen : undefined}
            aria-disabled={!handlers.onStroke}
            onClick={() => handlers.onStroke?.([index], {})}
            onMouseEnter={() => handlers.onPoint?.(index)}
            onMouseLeave={() => handlers.onPoint?.(null)}
          >
            {name}
            {tile.presses > 0 && <b>×{tile.presses}</b>}
          </button>
        );
      })}
    </div>
  );
}
