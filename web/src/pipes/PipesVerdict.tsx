import { Lightbulb, ListChecks } from "lucide-preact";
import type { JSX } from "preact";
import type { Fault, Repair } from "../core/pipes";
import { placeOf } from "../model/sheet";
import { Button, Segments } from "../ui/controls";
import { type Summary, summaryWithoutAnswer, Verdict } from "../ui/Verdict";
import { say, sayProblem, sentence, words } from "../ui/words";
import { kindOf } from "./edit";
import { asked, askFor, mode, plan, played, reviews, search, shown } from "./game";
import { showBoard } from "../state/view";
import { LongList } from "../ui/LongList";
import { ToolIcon } from "./ToolIcon";
import { advice, blocksPlaced, inspection, isComplete, picked } from "./view";

export function summary(): Summary {
  const { pipes } = words.value;
  const state = search.state.value;
  if (!state?.answer) return summaryWithoutAnswer(state);
  const { repair, reasons, solved } = state.answer;
  const { fill } = state.puzzle;
  const text = pipes.outcomes[kindOf(state.puzzle)];
  if (reasons) return { tone: "impossible", headline: text.impossible, detail: pipes.reasons };
  const placed = mode.value === "play" ? blocksPlaced.value : 0;
  if (placed > 0 && isComplete.value) {
    const detail = repair?.proven && !fill ? pipes.par(placed, repair.blocks.length) : undefined;
    return { tone: "won", headline: text.won(placed), detail };
  }
  const tone = state.phase === "searching" ? "searching" : "stopped";
  if (!repair) return summaryWithoutAnswer(state);
  const count = repair.blocks.length;
  if (count === 0) return { tone: "plain", headline: text.complete, detail: text.completeHelp };
  const headline = placed > 0 ? progress(count) : pipes.blocks(count);
  if (!repair.proven) return { tone, headline, detail: pipes.unproven };
  if (fill) {
    const detail = pipes.completions(solved.unique);
    return { tone: "proven", badge: pipes.solvable, headline, detail };
  }
  return { tone: "proven", headline, detail: placed ? pipes.soFar(placed, count) : pipes.fewest };
}

/** What a player has left to do, of a repair of `count` blocks. A wrong block is no progress. */
function progress(count: number): string {
  const { pipes } = words.value;
  const { state } = reviews;
  // The first review takes a moment, and until then nothing has counted.
  if (!state.value) return pipes.blocks(count);
  const { left = null, mistakes = [], isStopped } = state.value.answer ?? {};
  if (left === null || isStopped) return pipes.unfinished;
  return left > 0 ? pipes.blocks(left) : pipes.surplus(mistakes.length);
}

export function PipesVerdict(): JSX.Element {
  const { pipes } = words.value;
  const state = search.state.value;
  const { repair, reasons, solved } = state?.answer ?? {};
  const isEditing = mode.value === "edit";
  const showsFaults = isEditing && shown.value === "faults";
  const isOpen = !isComplete.value && !state?.failure;
  return (
    <Verdict
      summary={summary()}
      search={search}
      best={repair?.blocks.length}
      lowerBound={solved?.lower_bound}
      rules={[pipes.games[kindOf(plan.value)]]}
      atStart={solved}
      isWaiting={played.value !== null && !reviews.current.value?.answer}
    >
      {isEditing && isOpen && (
        <Segments
          label={pipes.show}
          options={["repair", "faults"]}
          names={{ repair: pipes.outcomes[kindOf(plan.value)].answer, faults: pipes.faults }}
          value={shown.value}
          onChange={(next) => (shown.value = next)}
        />
      )}
      {showsFaults && inspection.value && <FaultList {...inspection.value} />}
      {!showsFaults && reasons && <FaultList faults={reasons} total={reasons.length} />}
      {!showsFaults && isEditing && repair && isOpen && <RepairList repair={repair} />}
      {!isEditing && repair && isOpen && <Advice />}
    </Verdict>
  );
}

function placeName(cell: number): string {
  return words.value.board.place(placeOf(plan.value, cell));
}

interface Item {
  cell: number;
  icon: JSX.Element;
  text: string;
}

/** Each place is a button that points it out on the plan. */
function PlaceButton({ cell, icon, text }: Item): JSX.Element {
  function pick(): void {
    picked.value = cell;
    showBoard();
  }
  return (
    <button type="button" onClick={pick}>
      {icon}
      <span>
        <strong>{placeName(cell)}</strong> {text}
      </span>
    </button>
  );
}

function FaultList({ faults, total }: { faults: readonly Fault[]; total: number }): JSX.Element {
  const icon = <i class="alarm" aria-hidden="true" />;
  return (
    <>
      <LongList
        class="places"
        items={faults}
        show={(fault) => (
          <PlaceButton cell={fault.cell} icon={icon} text={sentence(fault.reason)} />
        )}
      />
      {total > faults.length && (
        <p class="aside">{words.value.pipes.unlisted(faults.length, total)}</p>
      )}
    </>
  );
}

function RepairList({ repair }: { repair: Repair }): JSX.Element {
  const { marks } = words.value.pipes;
  return (
    <LongList
      class="places"
      items={repair.blocks}
      show={({ cell, mark }) => (
        <PlaceButton cell={cell} icon={<ToolIcon tool={mark} />} text={marks[mark]} />
      )}
    />
  );
}

export function adviceText(): string | null {
  const { pipes, controls, messages } = words.value;
  if (!asked.value) return null;
  const { phase = "searching", failure } = reviews.current.value ?? {};
  if (failure) return sayProblem(failure);
  const review = advice.value?.review;
  if (!review || (review.isStopped && !review.next && review.mistakes.length === 0)) {
    return phase === "searching" ? controls.working : messages["review-stopped"]();
  }
  const { mistakes, unfinished, next } = review;
  if (asked.value === "check") return pipes.checked(mistakes.length, unfinished.length);
  if (mistakes[0] !== undefined) return pipes.takeAway(placeName(mistakes[0]));
  return next && pipes.put(pipes.marks[next.mark], placeName(next.cell));
}

function Advice(): JSX.Element {
  const { pipes } = words.value;
  const text = adviceText();
  const { asked, review } = advice.value ?? {};
  const reasons = asked === "hint" && review?.mistakes.length === 0 ? review.reasons : [];
  return (
    <>
      <div class="pair">
        <Button icon={Lightbulb} label={pipes.hint} onClick={() => askFor("hint")} />
        <Button icon={ListChecks} label={pipes.check} onClick={() => askFor("check")} />
      </div>
      <div aria-live="polite" class="note-slot">
        {text && <p class="note">{text}</p>}
      </div>
      {reasons.length > 0 && (
        <LongList class="press-list" items={reasons} show={(reason) => <>{say(reason)}</>} />
      )}
    </>
  );
}
