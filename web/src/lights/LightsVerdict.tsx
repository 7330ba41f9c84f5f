import type { LightsSolved } from "gridmend";
import type { JSX } from "preact";
import type { Rules } from "../model/puzzle";
import { showBoard } from "../state/view";
import { Segments } from "../ui/controls";
import { LongList } from "../ui/LongList";
import { type Summary, summaryWithoutAnswer, Verdict } from "../ui/Verdict";
import { words } from "../ui/words";
import { hasNoSwitches, mode, pictureOfPresses, puzzle, reveal, search, session } from "./game";
import { placeName } from "./LightsBoard";
import { cellOf, chase, hasOwnSwitches, marking, nextPress, witnessSums } from "./view";

export function summary(): Summary {
  const { lights } = words.value;
  const state = search.state.value;
  const { witness, count, proven, nullity, color, sequence } = state?.answer ?? {};
  const { observed, wiring } = puzzle.value.rules;
  if (observed && (hasNoSwitches.value || witness)) {
    const count = wiring?.length ?? 0;
    const { known, more } = lights.learning;
    return { tone: "plain", headline: known(count), detail: more(count) };
  }
  if (witness) return { tone: "impossible", headline: lights.unsolvable };
  if (!state || count === undefined) return summaryWithoutAnswer(state);
  if (count === 0) return goalSummary();
  const tone = proven ? "proven" : state.phase === "searching" ? "searching" : "stopped";
  const isOnly = nullity === 0 && color === undefined && !sequence;
  const detail = proven ? (isOnly ? lights.onlySolution : lights.fewest) : lights.unproven;
  const ending = color === undefined ? "" : ` ${lights.endsIn(color, state.puzzle.rules.colors)}`;
  const caveat = observed ? ` ${lights.learning.soFar}` : "";
  return { tone, headline: lights.presses(count), detail: detail + ending + caveat };
}

function goalSummary(): Summary {
  const { lights } = words.value;
  const presses = session.moves.value;
  if (mode.value === "edit" || presses === 0) {
    return { tone: "plain", headline: lights.atGoal, detail: lights.atGoalHelp };
  }
  const { proven, count = 0 } = search.known.get(session.start.value) ?? {};
  return {
    tone: "won",
    headline: lights.won(presses),
    detail: proven ? lights.par(presses, count) : undefined,
  };
}

function switchName(cell: number): string {
  const name = puzzle.value.rules.names?.[cell];
  return hasOwnSwitches.value ? words.value.lights.switchName(cell + 1, name) : placeName(cell);
}

export function hintText(): string | null {
  const next = reveal.value === "next" && mode.value !== "chase" ? nextPress.value : null;
  return next && words.value.lights.hint(switchName(next.cell), next.times);
}

export function LightsVerdict(): JSX.Element {
  const { lights } = words.value;
  const state = search.state.value;
  const answer = state?.answer;
  const hint = hintText();
  const hasPresses = answer && Boolean(answer.count);
  return (
    <Verdict
      summary={summary()}
      search={search}
      best={answer?.count}
      lowerBound={answer?.lower_bound}
      rules={lights.inForce(puzzle.value.rules)}
      atStart={search.known.get(session.start.value)}
    >
      {answer?.witness && state && !state.puzzle.rules.observed && (
        <WitnessNote rules={state.puzzle.rules} answer={answer} />
      )}
      {hasPresses && mode.value === "chase" && <ChaseNote />}
      {hasPresses && mode.value !== "chase" && (
        <>
          <Segments
            label={lights.reveal}
            options={["none", "next", "all"]}
            names={lights.reveals}
            value={reveal.value}
            onChange={(next) => {
              reveal.value = next;
              if (next !== "none") showBoard();
            }}
          />
          <div aria-live="polite" class="note-slot">
            {hint && <p class="note">{hint}</p>}
          </div>
          {reveal.value === "all" && <PressList answer={answer} />}
          <OnScreenshot />
        </>
      )}
    </Verdict>
  );
}

function OnScreenshot(): JSX.Element | null {
  const Picture = pictureOfPresses.value;
  const { board, presses } = marking.value;
  if (!Picture || !presses || hasOwnSwitches.value) return null;
  return <Picture board={board} presses={board.cells.map((_, cell) => presses(cell) ?? 0)} />;
}

/** The presses in words, for a player who copies them into a game. */
function PressList({ answer: { presses = [], sequence } }: { answer: LightsSolved }): JSX.Element {
  const { lights } = words.value;
  const { graph, names } = puzzle.value.rules;
  const often = (times: number): string => (times > 1 ? ` (×${times})` : "");
  const pressed = (row: readonly number[]): string[] =>
    row.flatMap((times, at) => (times ? `${at + 1}${often(times)}` : []));

  function lines(): JSX.Element[] {
    if (sequence) return sequence.map((at, index) => line(`${index + 1}.`, switchName(cellOf(at))));
    const all = presses.flat();
    if (names) {
      const number = (at: number): string => (graph ? `(${at + 1})` : "");
      return names.flatMap((name, at) =>
        all[at] ? line(name, `${number(at)} ${lights.times(all[at])}`) : [],
      );
    }
    if (hasOwnSwitches.value) return [line("", lights.switchList(pressed(all)))];
    if (graph) return [line("", lights.lightList(pressed(all)))];
    return presses.flatMap((row, at) =>
      row.some(Boolean) ? line(lights.row(at + 1), lights.columns(pressed(row))) : [],
    );
  }

  const legend = hasOwnSwitches.value ? lights.pressSwitches : lights.pressRings;
  return (
    <>
      <p class="aside legend ring">{sequence ? lights.pressInOrder : legend}</p>
      <LongList class="press-list" items={lines()} show={(line) => line} />
    </>
  );
}

function line(head: string, rest: string): JSX.Element {
  return (
    <>
      {head && <strong>{head}</strong>} {rest}
    </>
  );
}

function WitnessNote({ rules, answer }: { rules: Rules; answer: LightsSolved }): JSX.Element {
  const text = words.value.lights.witness;
  if (answer.boards_searched !== undefined)
    return <p class="note">{text.searched(answer.boards_searched)}</p>;
  const marked = answer.witness?.flat().filter(Boolean).length ?? 0;
  const sums = witnessSums.value?.output;
  return (
    <>
      <p class="aside legend diamond">{text.look(marked)}</p>
      <ol class="proof">
        {sums &&
          text[rules.colors === 2 ? "parity" : "sums"](sums, rules).map((step) => (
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
  const kind =
    step === presses.length ? "end" : forced ? "forced" : step === 0 ? "first" : "chosen";
  return (
    <div class="note" aria-live="polite">
      <strong>{text.title(step + 1, presses.length + 1)}</strong>
      <p>{text[kind](count, step + 1)}</p>
    </div>
  );
}
