import { LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/controls";
import { CodeCard } from "./CodeCard";
import { exercise, scriptLanguage } from "./course";
import { draftOf } from "./drafts";
import { load, loading } from "./judge";
import { Ladder } from "./Ladder";
import { ReadingCard } from "./ReadingCard";
import { ResultsCard } from "./ResultsCard";
import { text } from "./words";

load();

export function PracticePage(): JSX.Element {
  const chosen = exercise.value;
  if (!chosen) return <Loading />;
  const draft = draftOf(chosen.statement.name, scriptLanguage.value);
  return (
    <div class="practice">
      <div class="stack">
        <Ladder current={chosen.statement.name} />
        <ReadingCard exercise={chosen} />
      </div>
      <div class="stack">
        <CodeCard exercise={chosen} draft={draft} />
        <ResultsCard exercise={chosen} draft={draft} />
      </div>
    </div>
  );
}

function Loading(): JSX.Element {
  return loading.value === "failed" ? (
    <div class="card row" role="alert">
      <p>{text.value.notLoaded}</p>
      <Button label={text.value.retry} onClick={load} />
    </div>
  ) : (
    <p class="card row aside">
      <LoaderCircle class="spinner" size={16} aria-hidden="true" />
      {text.value.loading}
    </p>
  );
}
