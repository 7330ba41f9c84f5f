/** The verdict, why, the smallest input that was found to fail, and where to go from there. */
import type { Evidence, Exercise, Judgement } from "gridmend";
import { ArrowRight, BookOpen, Play } from "lucide-preact";
import type { JSX } from "preact";
import { language } from "../state/settings";
import { Button } from "../ui/controls";
import { CannotJudge } from "./CannotJudge";
import { ladder, openProblem, openStep } from "./course";
import type { Draft } from "./drafts";
import { Drawings, Listing, Prose, Worked } from "./parts";
import { loadInput } from "./RunPanel";
import { text } from "./words";
import { resultsOf, tryOut } from "./work";

interface Props {
  exercise: Exercise;
  draft: Draft;
}

export function VerdictPanel(props: Props): JSX.Element {
  const judged = resultsOf(props.draft.key).judged.value;
  if (!judged) return <p class="aside">{text.value.notJudged}</p>;
  const isStale = judged.code !== props.draft.code.value;
  return (
    <div class={`stack report ${isStale ? "stale" : ""}`}>
      {isStale && <p class="warning">{text.value.staleVerdict}</p>}
      {"reports" in judged && <Report {...props} {...judged.reports[language.value]} />}
      {"verdict" in judged && (
        <>
          <p class="headline refused" role="status">
            {judged.verdict}: {text.value.verdicts[judged.verdict]}
          </p>
          <div class="pair">
            <Listing title={text.value.input} of={judged.input} />
            <Listing
              title={text.value.actual}
              of={judged.outcome.output}
              blank={text.value.nothing}
            />
          </div>
          {judged.outcome.errors && (
            <Listing title={text.value.errors} of={judged.outcome.errors} />
          )}
        </>
      )}
      {"limit" in judged && (
        <>
          <CannotJudge limit={judged.limit} draft={props.draft} />
          <Listing title={text.value.input} of={judged.input} />
          <RunOn {...props} input={judged.input} />
        </>
      )}
    </div>
  );
}

function Report({
  summary,
  drawings,
  ordinary_drawings,
  worked,
  ...props
}: Props & Judgement): JSX.Element {
  const { step, counterexample, ordinary } = summary;
  const next = ladder.value.find(({ statement }) => statement.name === summary.next)?.statement;
  const goOn = (name: string): void => {
    openProblem(name);
    scrollTo({ top: 0 });
  };
  return (
    <>
      <p class={`headline ${summary.verdict === "AC" ? "accepted" : "refused"}`} role="status">
        {summary.headline}
      </p>
      {[...summary.reasons, ...summary.notes].map((sentence) => (
        <Prose key={sentence.text} of={sentence.text} />
      ))}
      {step !== null && (
        <Button
          icon={BookOpen}
          label={text.value.readStep(step)}
          onClick={() => openStep(props.draft.problem, step)}
        />
      )}
      {next && (
        <Button
          kind="primary"
          icon={ArrowRight}
          label={text.value.next(next.title)}
          onClick={() => goOn(next.name)}
        />
      )}
      {summary.compiler_output && (
        <Listing title={text.value.errors} of={summary.compiler_output} />
      )}
      {counterexample && <Failure {...props} found={counterexample} drawings={drawings} />}
      <Worked of={worked} />
      {ordinary && (
        <>
          <hr />
          <p>{text.value.ordinary}</p>
          <Failure {...props} found={ordinary} drawings={ordinary_drawings} />
        </>
      )}
      {summary.usage && (
        <div class="aside">
          <p>{summary.usage}</p>
          <p>{text.value.times}</p>
        </div>
      )}
    </>
  );
}

function Failure({
  found,
  drawings,
  ...props
}: Props & { found: Evidence; drawings: string[] }): JSX.Element {
  const words = text.value;
  return (
    <>
      <div class="pair">
        <Listing title={words.input} of={found.input} />
        <Listing title={words.expected} of={found.expected} />
        <Listing title={words.actual} of={found.actual} blank={words.nothing} />
      </div>
      {found.stderr && <Listing title={words.errors} of={found.stderr} />}
      <RunOn {...props} input={found.input} />
      <Drawings of={drawings} />
    </>
  );
}

function RunOn({ exercise, draft, input }: Props & { input: string }): JSX.Element {
  const run = (): void => {
    loadInput(exercise, input);
    tryOut(exercise, draft, input);
  };
  return <Button icon={Play} label={text.value.runOnIt} onClick={run} />;
}
