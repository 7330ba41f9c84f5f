/** What the pipes tab shows, derived from the game and its answer. */
import { computed, signal } from "@preact/signals";
import { type Fault, inspect, type Placement } from "../core/pipes";
import type { Plan } from "../model/puzzle";
import { follow } from "../state/follow";
import { tab } from "../state/settings";
import { sameSize } from "../model/sheet";
import { asked, mode, pack, plan, reviews, search, session, shown } from "./game";

const inspected = follow(
  computed(() => (tab.value === "pipes" ? plan.value : null)),
  inspect,
);

/** The faults and the flow of the plan on the board, or for a moment, of the one before. */
export const inspection = computed(() =>
  inspected.value && sameSize(inspected.value.input, plan.value) ? inspected.value.output : null,
);

export const isComplete = computed(
  () => inspected.value?.input === plan.value && inspection.value?.total === 0,
);

pack.tickWhen(() => mode.value === "play" && isComplete.value);

export const blocksPlaced = computed(() => {
  const [start, now] = [session.start.value, session.now.value];
  return now.cells.filter((mark, cell) => mark !== start.cells[cell]).length;
});

/** The hint or the check that was asked for, once it is ready. */
export const advice = computed(() => {
  const review = reviews.current.value?.answer;
  return asked.value && review ? { asked: asked.value, review } : null;
});

/** The place that the user picked from the list. */
export const picked = signal<number | null>(null);
plan.subscribe(() => (picked.value = null));

export interface Marking {
  readonly plan: Plan;
  readonly flow: readonly number[];
  /** Blocks that are proposed, and not on the plan. */
  readonly proposed: readonly Placement[];
  readonly faults: readonly number[];
}

function cellsOf(faults: readonly Fault[]): number[] {
  return faults.map((fault) => fault.cell);
}

export const marking = computed((): Marking => {
  const bare = { plan: plan.value, flow: inspection.value?.flow ?? [], proposed: [], faults: [] };
  const state = search.state.value;
  const answer = state && sameSize(state.puzzle, plan.value) ? state.answer : null;
  if (mode.value === "edit" && shown.value === "faults") {
    return { ...bare, faults: cellsOf(inspection.value?.faults ?? []) };
  }
  if (answer?.reasons) return { ...bare, faults: cellsOf(answer.reasons) };
  if (mode.value === "edit") {
    if (!answer?.repair) return bare;
    const { flow, blocks } = answer.repair;
    // For a moment after a stroke, the repair is that of the plan before.
    return { ...bare, flow, proposed: blocks.filter(({ cell }) => plan.value.cells[cell] === ".") };
  }
  if (!advice.value) return bare;
  const { mistakes, next } = advice.value.review;
  if (advice.value.asked === "check") return { ...bare, faults: mistakes };
  return {
    ...bare,
    faults: mistakes.slice(0, 1),
    proposed: next && !mistakes.length ? [next] : [],
  };
});
