import type { JSX } from "preact";
import type { Lights, Solution, Witness } from "../core/types";
import { placeOf } from "../state/sheet";
import { Segments } from "../ui/controls";
import { type Summary, Verdict } from "../ui/Verdict";
import { words } from "../ui/words";
import { explain } from "../words";
import { mode, reveal, round, search } from "./game";
import { chase, nextPress, separateSwitches } from "./view";

/** Longer lists of presses are only drawn. */
const MOST_LISTED = 24;

function summary(): Summary {
  const { lights, verdict } = words.value;
  const state = search.state.value;
  if (!state) return { tone: "plain", headline: verdict.loading };
  if (state.failure) {
    return {
      tone: "plain",
      headline: verdict.refused,
      detail: explain(words.value, state.failure),
    };
  }
  const { solution, witness } = state.answer ?? {};
  if (witness) return { tone: "impossible", headline: lights.unsolvable };
  const tone = state.phase === "searching" ? "searching" : "stopped";
  if (!solution) return { tone, headline: verdict.noAnswerYet };
  if (solution.count === 0) return goalSummary();
  const headline = lights.presses(solution.count);
  if (!solution.proven) return { tone, headline, detail: lights.unproven };
  const detail = solution.nullity === 0 ? lights.onlySolution : lights.fewest;
  return { tone: "proven", headline, detail };
}

function goalSummary(): Summary {
  const { lights } = words.value;
  const { start, presses } = round.value;
  if (mode.value === "edit" || presses === 0) {
    return { tone: "plain", headline: lights.atGoal, detail: lights.atGoalHelp };
  }
  const par = search.known.get(start)?.solution;
  const detail = par?.proven ? lights.par(presses, par.count) : undefined;
  return { tone: "won", headline: lights.won(presses), detail };
}

export function LightsVerdict(): JSX.Element {
  const { lights } = words.value;
  const state = search.state.value;
  const { solution, witness } = state?.answer ?? {};
  const hasPresses = solution && solution.count > 0;
  return (
    <Verdict
      summary={summary()}
      search={search}
      best={solution?.count}
      lowerBound={solution?.lowerBound}
    >
      {state && witness && <WitnessNote puzzle={state.puzzle} witness={witness} />}
      {hasPresses && mode.value === "chase" && <ChaseNote />}
      {hasPresses && mode.value !== "chase" && (
        <>
          <Segments
            label={lights.reveal}
            options={["none", "next", "all"]}
            names={lights.reveals}
            value={reveal.value}
            onChange={(next) => (reveal.value = next)}
          />
          <div aria-live="polite" class="note-slot">
            {reveal.value === "next" && <Hint solution={solution} />}
          </div>
          {reveal.value === "all" && <PressList solution={solution} />}
        </>
      )}
    </Verdict>
  );
}

function switchName({ presses }: Solution, cell: number): string {
  const { board, lights } = words.value;
  return separateSwitches.value
    ? lights.switchNumber(cell + 1)
    : board.place(placeOf(presses, cell));
}

function Hint({ solution }: { solution: Solution }): JSX.Element | null {
  const cell = nextPress.value;
  if (cell === null) return null;
  const times = solution.presses.cells[cell] ?? 1;
  return <p class="note">{words.value.lights.hint(switchName(solution, cell), times)}</p>;
}

/** The presses in words, a row at a time, for a player who copies them into a game. */
function PressList({ solution }: { solution: Solution }): JSX.Element {
  const { lights } = words.value;
  const { rows, columns, cells } = solution.presses;
  const lines = [];
  for (let row = 0; solution.count <= MOST_LISTED && row < rows; row++) {
    const pressed = cells
      .slice(row * columns, (row + 1) * columns)
      .flatMap((times, column) => (times ? `${column + 1}${times > 1 ? ` (×${times})` : ""}` : []));
    if (pressed.length > 0) lines.push({ row, pressed });
  }
  return (
    <>
      <p class="aside legend ring">{lights.pressRings}</p>
      {lines.length > 0 && !separateSwitches.value && (
        <dl class="press-list">
          {lines.map(({ row, pressed }) => (
            <div key={row}>
              <dt>{lights.row(row + 1)}</dt>
              <dd>{lights.columns(pressed)}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function WitnessNote({ puzzle, witness }: { puzzle: Lights; witness: Witness }): JSX.Element {
  const { colors } = puzzle.rules;
  const text = words.value.lights.witness;
  const marked = witness.weights.filter(Boolean).length;
  const steps = colors === 2 ? text.parity(witness) : text.sums(witness, colors);
  return (
    <>
      <p class="aside legend diamond">{text.look(marked)}</p>
      <ol class="proof">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <p class="note">{text.advice}</p>
    </>
  );
}

function ChaseNote(): JSX.Element | null {
  const text = words.value.lights.chase;
  if (!chase.value) return null;
  if (!chase.value.output) return <p class="note">{text.tooLarge}</p>;
  const { step, presses } = chase.value.input;
  const { forced, presses: row } = chase.value.output;
  const count = row.reduce((sum, times) => sum + times, 0);
  const kind = step === presses.rows ? "end" : forced ? "forced" : step === 0 ? "first" : "chosen";
  return (
    <div class="note" aria-live="polite">
      <strong>{text.title(step + 1, presses.rows + 1)}</strong>
      <p>{text[kind](count, step + 1)}</p>
    </div>
  );
}
