/** Editing that never removes a user's work in silence. */
import type { Words } from "../words";
import { tell, undoing } from "./notice";
import type { Session } from "./session";

export type Part = keyof Words["losses"]["parts"];

/** For each part of a puzzle, a number that falls when some of that part is lost. */
export type Weights = Partial<Record<Part, number>>;

/** `meant` names the parts that the user is changing on purpose. */
export type Edit<Puzzle> = (
  meant: readonly Part[],
  change: (start: Puzzle) => Puzzle | Promise<Puzzle>,
  gesture?: object,
) => Promise<void>;

/** Makes a session's `edit` say what else a change has cost, with a way back. */
export function tellingLosses<Puzzle extends object>(
  session: Session<Puzzle>,
  weigh: (puzzle: Puzzle) => Weights,
): Edit<Puzzle> {
  return async (meant, change, gesture) => {
    let before: Weights = {};
    await session.edit((start) => {
      before = weigh(start);
      return change(start);
    }, gesture);
    const after = weigh(session.start.value);
    const lost = (Object.keys(before) as Part[])
      .filter((part) => !meant.includes(part) && (after[part] ?? 0) < (before[part] ?? 0))
      .map((part) => ({ part, isWhole: !after[part] }));
    if (lost.length > 0) tell(({ losses }) => losses.removed(lost), undoing(session));
  };
}
