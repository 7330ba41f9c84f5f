import type { WordedPart, WordedStep } from "gridmend";
import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Problem as Trouble, problemOf } from "../core/problem";
import { game } from "../games";
import { language } from "../state/settings";
import { closeDialog, dialog } from "../state/view";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import { words } from "./words";

/** Shows the worked solution of the board as it is now. */
export function open(): void {
  dialog.value = (
    <Dialog title={words.value.explanation.title} onClose={closeDialog}>
      <Steps />
    </Dialog>
  );
}

function Steps(): JSX.Element {
  const [steps, setSteps] = useState<readonly WordedStep[] | null>(null);
  const [problem, setProblem] = useState<Trouble | null>(null);
  useEffect(() => {
    const closed = new AbortController();
    game.value
      .explain(language.value, closed.signal)
      .then(setSteps, (error: unknown) => setProblem(problemOf(error)));
    return () => closed.abort();
  }, []);
  if (problem) return <Problem problem={problem} />;
  if (!steps) return <LoaderCircle class="spinner" aria-label={words.value.controls.working} />;
  const titled = steps.filter((step) => step.title);
  return (
    <div class="stack explanation">
      {steps.flatMap((step) => [
        step.title && <h3>{`${titled.indexOf(step) + 1}. ${step.title}`}</h3>,
        ...step.parts.map(shown),
      ])}
    </div>
  );
}

function shown(part: WordedPart): JSX.Element {
  if (part.kind === "paragraph") return <p>{part.text}</p>;
  if (part.kind === "figure") return <pre tabIndex={0}>{part.lines.join("\n")}</pre>;
  return (
    <ul>
      {part.items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  );
}
