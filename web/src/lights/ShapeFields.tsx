import { lights as core } from "gridmend";
import type { JSX } from "preact";
import { KINDS, nameOf, type Shape, shapeOf, SHAPES } from "../model/shapes";
import { filled } from "../model/sheet";
import { Select } from "../ui/controls";
import { NumberField } from "../ui/NumberField";
import { SizeFields } from "../ui/PuzzleCard";
import { words } from "../ui/words";
import { onNewBoard, withRules, withSize } from "./edit";
import { edit, start } from "./game";

const USUAL_RECTANGLE = { rows: 5, columns: 5 };

function choose(shape: Shape | null): void {
  edit([], async (puzzle) => {
    if (!shape) return onNewBoard(puzzle, filled(USUAL_RECTANGLE, 0));
    const graph = nameOf(shape);
    const size = { rows: 1, columns: (await core.geometry({ graph }))?.lights.length ?? 1 };
    // Only a ring's lights keep their numbers when it grows or shrinks.
    const staysRing = shape.kind === "ring" && shapeOf(puzzle.rules.graph)?.kind === "ring";
    return staysRing
      ? withRules(withSize(puzzle, size), { graph })
      : onNewBoard(puzzle, filled(size, 0), graph);
  });
}

/** The board's shape, and the lengths of its sides. */
export function ShapeFields(): JSX.Element {
  const { lights } = words.value;
  const { board, rules } = start.value;
  const shape = shapeOf(rules.graph);
  return (
    <>
      <Select
        label={lights.shape}
        options={["rectangle", ...KINDS, "graph"]}
        names={lights.shapes}
        unlisted="graph"
        value={shape?.kind ?? (rules.graph ? "graph" : "rectangle")}
        onChange={(name) => {
          const kind = KINDS.find((kind) => kind === name);
          choose(kind ? { kind, sides: SHAPES[kind].map((side) => side.usual) } : null);
        }}
      />
      {!rules.graph && (
        <SizeFields size={board} onResize={(size) => edit([], (old) => withSize(old, size))} />
      )}
      {shape && (
        <div class="pair">
          {SHAPES[shape.kind].map(({ name, least, most }, index) => (
            <NumberField
              key={name}
              label={lights.sides[name]}
              value={shape.sides[index] ?? least}
              least={least}
              most={most}
              onChange={(length) => choose({ ...shape, sides: shape.sides.with(index, length) })}
            />
          ))}
        </div>
      )}
    </>
  );
}
