import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { BoardView } from "../board/BoardView";
import type { Scene } from "../board/paint";
import type { Plan } from "../model/puzzle";
import { words } from "../ui/words";
import { markOfKey } from "./edit";
import { applyTool, session, tool } from "./game";
import { Gas } from "./Gas";
import { ACROSS, DOWN, PIPE_TILES } from "./tiles";
import type { PipeTile } from "../model/tiles";
import { placeOf } from "../model/sheet";
import { advice, marking, picked } from "./view";

/** For each cell, the directions in which the gas enters it. */
function gasOf(plan: Plan, flow: readonly number[]): Uint8Array {
  const gas = new Uint8Array(plan.cells.length);
  flow.forEach((cell, index) => {
    const direction = Math.abs(cell - (flow[index - 1] ?? cell)) === plan.columns ? DOWN : ACROSS;
    gas[cell] = (gas[cell] ?? 0) | direction;
  });
  return gas;
}

const scene = computed((): Scene<PipeTile> => {
  const { plan, flow, proposed, faults } = marking.value;
  const start = session.start.value;
  const gas = gasOf(plan, flow);
  const added = new Map(proposed.map(({ cell, mark }) => [cell, mark]));
  const faulty = new Set(faults);
  return {
    size: plan,
    tileset: PIPE_TILES,
    tile(cell) {
      const mark = plan.cells[cell] ?? ".";
      const proposal = added.get(cell);
      return {
        mark: proposal ?? mark,
        origin: proposal ? "solver" : mark === start.cells[cell] ? "plan" : "player",
        gas: gas[cell] ?? 0,
        faulty: faulty.has(cell),
      };
    },
  };
});

function type(key: string, cell: number): void {
  const mark = markOfKey(key);
  if (mark) applyTool(mark, [cell]);
}

export function PipesBoard(): JSX.Element {
  const { pipes, board } = words.value;
  const { plan, flow, proposed, faults } = marking.value;
  const hinted = advice.value?.asked === "hint" ? (faults[0] ?? proposed[0]?.cell) : undefined;
  return (
    <BoardView
      label={pipes.plan}
      scene={scene.value}
      describe={(tile, cell) => `${pipes.cell(tile)}, ${board.place(placeOf(plan, cell))}`}
      drags
      spotlight={hinted ?? picked.value}
      onStroke={(path, gesture) => applyTool(tool.value, path, gesture)}
      onType={type}
    >
      <Gas size={plan} flow={flow} />
    </BoardView>
  );
}
