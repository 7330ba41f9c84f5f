/** Learning a game's switches: the player enters the board again after each press in their game. */
import { signal } from "@preact/signals";
import { Check, ScanEye } from "lucide-preact";
import type { JSX } from "preact";
import type { Lights, Observation } from "../model/puzzle";
import { tellProblem } from "../state/notice";
import { showBoard } from "../state/view";
import { Button } from "../ui/controls";
import { words } from "../ui/words";
import { withRules, withWiring } from "./edit";
import { change, chosenBrush, chosenLayer, edit, reveal, start } from "./game";
import { useUniqueId } from "../ui/useUniqueId";

const typedName = signal("");

function begin(): void {
  edit([], (puzzle) =>
    withRules(withWiring(puzzle, [], null), { observed: [], locked: null, litOnly: false }),
  );
  chosenLayer.value = "board";
  chosenBrush.value = "light";
  reveal.value = "all";
  showBoard();
}

/** The switches that were learnt stay, as a wiring. */
function finish(): void {
  edit(["observed"], (puzzle) =>
    withRules(puzzle, { observed: null, wiring: puzzle.rules.names && puzzle.rules.wiring }),
  );
}

function withSeen(puzzle: Lights, pressed: string | null, earlier: readonly Observation[]): Lights {
  const cells = puzzle.board.cells.map((light) => light ?? 0);
  return withRules(puzzle, { observed: [...earlier, { pressed, cells }] });
}

/** With `replaces`, what was seen of this switch before is forgotten. */
async function record(pressed: string | null, replaces = false): Promise<void> {
  const forget = (seen: Observation): Observation =>
    replaces && seen.pressed === pressed ? { ...seen, pressed: null } : seen;
  try {
    await change(["wiring"], (puzzle) =>
      withSeen(puzzle, pressed, (puzzle.rules.observed ?? []).map(forget)),
    );
    typedName.value = "";
  } catch (error) {
    tellProblem(error, {
      label: ({ lights }) => lights.learning.replace,
      take: () => record(pressed, true),
    });
  }
}

/** The first of A, B, C and so on that no switch has, and then numbers. */
function freeName(names: readonly string[]): string {
  const letter = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ").find((name) => !names.includes(name));
  return letter ?? String(names.length + 1);
}

export function LearnButton(): JSX.Element {
  const text = words.value.lights.learning;
  const isLearning = start.value.rules.observed !== null;
  return isLearning ? (
    <Button icon={Check} label={text.finish} onClick={finish} />
  ) : (
    <Button icon={ScanEye} label={text.begin} onClick={begin} />
  );
}

/** What the player does after entering a board. */
export function LearningTools(): JSX.Element {
  const id = useUniqueId();
  const text = words.value.lights.learning;
  const { observed, names } = start.value.rules;
  const startHere = (): void => void record(null);
  if (!observed?.length) return <Button kind="primary" label={text.first} onClick={startHere} />;
  const usual = freeName(names ?? []);
  const recordPress = (): void => void record(typedName.value.trim() || usual);
  return (
    <form
      class="learning"
      onSubmit={(event) => {
        event.preventDefault();
        recordPress();
      }}
    >
      <label class="field">
        <span>{text.pressed}</span>
        <input
          type="text"
          list={id}
          autocapitalize="off"
          placeholder={usual}
          value={typedName.value}
          onInput={(event) => (typedName.value = event.currentTarget.value)}
        />
      </label>
      <datalist id={id}>
        {names?.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Button kind="primary" label={text.record} onClick={recordPress} />
      <Button kind="quiet" label={text.unpressed} onClick={startHere} />
    </form>
  );
}
