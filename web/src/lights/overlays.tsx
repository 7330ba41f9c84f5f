/** What is drawn over the lights, in SVG whose unit is a cell. */
import type { JSX } from "preact";
import type { Scene } from "../board/paint";
import { cornerOf } from "../board/places";
import { ANY_COLOR } from "../model/puzzle";
import type { LightTile } from "../model/tiles";
import { drawing } from "./figure";
import { puzzle } from "./game";
import { marking, reach } from "./view";

/** More outlines or steps than this would hold up the page. */
const MOST_DRAWN = 1000;

interface Props {
  scene: Scene<LightTile>;
}

/** Outlines the lights that a press would change. */
export function Reach({ scene }: Props): JSX.Element | null {
  const cells = reach.value?.output;
  if (!cells || cells.length > MOST_DRAWN) return null;
  const isSquare = drawing.value?.form === "square";
  const inset = drawing.value?.form === "hexagon" ? 0.14 : 0.03;
  const side = 1 - 2 * inset;
  return (
    <g class="reach">
      {cells.map((cell) => {
        const { row, column } = cornerOf(scene, cell);
        return (
          <rect
            key={cell}
            x={column + inset}
            y={row + inset}
            width={side}
            height={side}
            rx={isSquare ? 0.21 : 0.5}
          />
        );
      })}
    </g>
  );
}

/** The numbers that match the list of presses: each light's on a graph, and each step's in an order. */
export function Numbers({ scene }: Props): JSX.Element {
  const { board, rules } = puzzle.value;
  const steps = new Map<number, number[]>();
  marking.value.order?.slice(0, MOST_DRAWN).forEach((cell, index) => {
    steps.set(cell, [...(steps.get(cell) ?? []), index + 1]);
  });
  const number = (cell: number): JSX.Element => {
    const { light } = scene.tile(cell);
    // The middle may be taken by the colour's number, or by a question mark.
    if (rules.colors > 2 || light === ANY_COLOR) {
      return <Tag key={cell} scene={scene} cell={cell} kind="number" text={String(cell + 1)} />;
    }
    const { row, column } = cornerOf(scene, cell);
    return (
      <text key={cell} class={`number ${light ? "lit" : ""}`} x={column + 0.5} y={row + 0.5}>
        {cell + 1}
      </text>
    );
  };
  return (
    <g class="numbers">
      {rules.graph && board.cells.map((_, cell) => number(cell))}
      {[...steps].map(([cell, turns]) => (
        <Tag key={`step ${cell}`} scene={scene} cell={cell} kind="step" text={turns.join(",")} />
      ))}
    </g>
  );
}

/** Some text on a patch of its own, at the foot of a cell. */
function Tag(props: Props & { cell: number; kind: string; text: string }): JSX.Element {
  const { row, column } = cornerOf(props.scene, props.cell);
  const width = Math.min(1, 0.16 + 0.16 * props.text.length);
  return (
    <g class={`tag ${props.kind}`} transform={`translate(${column + 0.5} ${row + 0.84})`}>
      <rect x={-width / 2} y={-0.16} width={width} height={0.32} rx={0.16} />
      <text>{props.text}</text>
    </g>
  );
}
