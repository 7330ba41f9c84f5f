/** The core's drawing of a graph, in the units of a board. */
import { computed } from "@preact/signals";
import { type Form, type Geometry, lights, type Message } from "gridmend";
import type { Figure } from "../board/places";
import { graphOf } from "../model/level";
import type { Place } from "../model/sheet";
import { follow } from "../state/follow";
import { catalogueState, hasCatalogue } from "../ui/words";
import { start } from "./game";

export interface Drawing {
  readonly form: Form;
  readonly figure?: Figure;
  readonly labels: readonly { readonly at: Place; readonly text: Message }[];
}

const IN_ROWS: Drawing = { form: "square", labels: [] };

function drawingOf({ form, width, height, lights, edges, arrows, labels }: Geometry): Drawing {
  // The core's unit is a light's width. A board's is its height, which is more for a hexagon.
  const scale = form === "hexagon" ? Math.sqrt(3) / 2 : 1;
  const margin = (1 - scale) / 2;
  const place = ([x, y]: readonly [number, number], less = 0): Place => ({
    row: y * scale - less,
    column: x * scale + margin - less,
  });
  const extent = { rows: height * scale, columns: width * scale + 2 * margin };
  return {
    form,
    figure: {
      extent,
      edges,
      arrows: arrows.map((arrow) => arrow.map((at) => place(at))),
      corners: lights.map(({ centre }) => place(centre, 0.5)),
    },
    labels: labels.map(({ at, text }) => ({ at: place(at), text })),
  };
}

const graph = computed(() => start.value.rules.graph);
const drawn = follow(
  computed(() => (graph.value !== null && hasCatalogue() ? graph.value : null)),
  () => lights.geometry({ graph: graphOf(start.value.rules, start.value.board.columns) }),
);

/** It is `null` for the moment that the core takes to lay a new graph out. */
export const drawing = computed((): Drawing | null => {
  if (graph.value === null || catalogueState.value === "failed") return IN_ROWS;
  if (drawn.value?.input !== graph.value) return null;
  const geometry = drawn.value.output;
  return geometry?.lights.length === start.value.board.columns ? drawingOf(geometry) : IN_ROWS;
});
