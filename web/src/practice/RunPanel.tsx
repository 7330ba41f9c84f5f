/** An input of the learner's choice, with its answer, its drawing and what the program printed. */
import type { Exercise } from "gridmend";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tell } from "../state/notice";
import { language } from "../state/settings";
import { Button } from "../ui/controls";
import { Problem } from "../ui/Problem";
import { CannotJudge } from "./CannotJudge";
import { counterexamples, ownInput } from "./course";
import type { Draft } from "./drafts";
import { solve } from "./judge";
import { Drawings, Listing, Prose, Worked } from "./parts";
import { wellFormed } from "./sandbox";
import { text } from "./words";
import { resultsOf, type Trial } from "./work";
import { useUniqueId } from "../ui/useUniqueId";

/** Puts an input in the box. If that drops one that the learner typed, it offers to undo. */
export function loadInput({ statement: { name, sample_input } }: Exercise, input: string): void {
  const [box, before] = [ownInput(name), ownInput(name).peek()];
  box.value = input;
  if (!before || [input, sample_input, ...counterexamples(name).items.peek()].includes(before))
    return;
  tell(() => text.value.inputReplaced, {
    label: ({ controls }) => controls.undo,
    take: () => (box.value = before),
  });
}

export function RunPanel({ exercise, draft }: { exercise: Exercise; draft: Draft }): JSX.Element {
  const id = useUniqueId();
  const [words, { name, sample_input }] = [text.value, exercise.statement];
  const input = ownInput(name).value ?? sample_input;
  const answer = useMemo(
    () => solve(name, wellFormed(input), language.value),
    [name, input, language.value],
  );
  const trial = resultsOf(draft.key).trial.value;
  const isStale = trial !== null && (trial.code !== draft.code.value || trial.input !== input);
  const kept = counterexamples(name).items.value;
  return (
    <>
      <div class="row inputs">
        {[sample_input, ...kept].map((known, place) => (
          <Button
            key={place}
            label={place === 0 ? words.sample : words.counterexample(place)}
            pressed={known === input}
            onClick={() => loadInput(exercise, known)}
          />
        ))}
      </div>
      {kept.length > 0 && <p class="aside">{words.keptHelp}</p>}
      <div class="bench">
        <div class="listing">
          <label for={id}>{words.input}</label>
          <textarea
            id={id}
            rows={Math.min(12, Math.max(4, input.split("\n").length))}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            autocorrect="off"
            value={input}
            onInput={(event) => (ownInput(name).value = event.currentTarget.value)}
          />
        </div>
        <div class={`stack trial ${isStale ? "stale" : ""}`}>
          {isStale && <p class="warning">{words.staleRun}</p>}
          {trial && <Ending trial={trial} draft={draft} />}
          <div class="pair">
            <Listing
              title={words.actual}
              of={trial?.outcome.output ?? ""}
              blank={trial ? words.nothing : words.notRun}
            />
            {"expected" in answer && <Listing title={words.expected} of={answer.expected} />}
          </div>
          {trial?.outcome.errors && <Listing title={words.errors} of={trial.outcome.errors} />}
        </div>
      </div>
      {"expected" in answer ? (
        <>
          <Drawings of={answer.drawings} />
          <Worked of={answer.worked} />
        </>
      ) : (
        <>
          <p class="aside">{words.illegal}</p>
          <Problem problem={answer} />
        </>
      )}
    </>
  );
}

function Ending({
  trial: { outcome, reports },
  draft,
}: {
  trial: Trial;
  draft: Draft;
}): JSX.Element {
  const { ending, seconds } = outcome;
  if (typeof ending !== "string") return <CannotJudge limit={ending} draft={draft} />;
  const { right, wrong, endings, took } = text.value;
  const summary = reports?.[language.value].summary;
  const isRight = summary?.verdict === "AC";
  const isChecked = summary !== undefined && ending === "finished";
  const tone = isRight ? "accepted" : summary || ending !== "finished" ? "refused" : "";
  return (
    <>
      <p class={`headline ${tone}`} role="status">
        {isChecked ? (isRight ? right : wrong) : endings[ending]}{" "}
        <span class="aside">{took(seconds.toFixed(2))}</span>
      </p>
      {isChecked && summary.reasons.map((reason) => <Prose key={reason.text} of={reason.text} />)}
    </>
  );
}
