/** What there is to read about a problem: its statement, its editorial and its model solutions. */
import type { Exercise, Lesson } from "gridmend";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { language } from "../state/settings";
import { Button, Segments } from "../ui/controls";
import { openStep, reading, READINGS, scriptLanguage, soughtStep, stepsShown } from "./course";
import { draftOf } from "./drafts";
import { editorial, solution } from "./judge";
import { Drawings, Listing, Prose, Worked } from "./parts";
import { SCRIPT_LANGUAGES } from "./runner/protocol";
import { LANGUAGE_NAMES, text } from "./words";

export function ReadingCard({ exercise }: { exercise: Exercise }): JSX.Element {
  const { name, title } = exercise.statement;
  const Reading = { statement: Statement, editorial: Editorial, solution: Solution }[reading.value];
  return (
    <section class="card stack reading" aria-label={text.value.problem}>
      <h2>
        {title} <span class="aside name">{name}</span>
      </h2>
      <Segments
        label={text.value.reading}
        options={READINGS}
        names={text.value.readings}
        value={reading.value}
        onChange={(chosen) => (reading.value = chosen)}
      />
      <Reading key={name} {...exercise} />
    </section>
  );
}

function Statement({ statement, drawings, seconds }: Exercise): JSX.Element {
  return (
    <>
      <div class="aside">
        <p>{statement.limits}</p>
        <p>{text.value.allowance(seconds)}</p>
      </div>
      {statement.sections.flatMap(({ heading, paragraphs }) => [
        <h3 key={heading}>{heading}</h3>,
        ...paragraphs.map((paragraph) => <Prose key={paragraph} of={paragraph} />),
      ])}
      <div class="pair">
        <Listing title={text.value.sampleInput} of={statement.sample_input} />
        <Listing title={text.value.sampleOutput} of={statement.sample_output} />
      </div>
      <Drawings of={drawings} />
    </>
  );
}

/** The steps come one at a time, so that the first gives away no more than a hint. */
function Editorial({ statement: { name } }: Exercise): JSX.Element {
  const lessons = useMemo(() => editorial(name, language.value), [name, language.value]);
  const shown = stepsShown(name).value;
  return (
    <>
      {lessons.slice(0, shown).map((lesson) => (
        <Step key={lesson.number} {...lesson} />
      ))}
      {shown < lessons.length && (
        <Button
          label={text.value.nextStep(shown + 1, lessons.length)}
          onClick={() => openStep(name, shown + 1)}
        />
      )}
    </>
  );
}

function Step({ number, title, paragraphs, example }: Lesson): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const isSought = soughtStep.value === number;
  useEffect(() => {
    if (!isSought) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
    soughtStep.value = null;
  }, [isSought]);
  return (
    <div class="stack lesson">
      <h3 ref={heading} tabIndex={-1}>
        {text.value.step(number, title)}
      </h3>
      {paragraphs.map((paragraph) => (
        <Prose key={paragraph} of={paragraph} />
      ))}
      {example && (
        <>
          <div class="pair">
            <Listing title={text.value.input} of={example.input} />
            <Listing title={text.value.expected} of={example.expected} />
          </div>
          <Drawings of={example.drawings} />
          <Worked of={example.worked} open />
        </>
      )}
    </div>
  );
}

function Solution({ statement: { name }, solutions }: Exercise): JSX.Element {
  const [chosen, choose] = useState(
    solutions.find((one) => one === scriptLanguage.peek()) ?? "python",
  );
  const code = solution(name, chosen, language.value);
  const runnable = SCRIPT_LANGUAGES.find((one) => one === chosen);
  return (
    <>
      <Segments
        label={text.value.solutionLanguage}
        options={solutions}
        names={LANGUAGE_NAMES}
        value={chosen}
        onChange={choose}
      />
      <pre class="source" tabIndex={0}>
        {code}
      </pre>
      {runnable && (
        <Button
          label={text.value.useSolution}
          onClick={() => {
            draftOf(name, runnable).replace(code);
            scriptLanguage.value = runnable;
          }}
        />
      )}
    </>
  );
}
