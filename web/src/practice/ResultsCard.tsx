import type { Exercise } from "gridmend";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Segments } from "../ui/controls";
import type { Draft } from "./drafts";
import { RunPanel } from "./RunPanel";
import { VerdictPanel } from "./VerdictPanel";
import { text } from "./words";
import { panel, PANELS, resultsOf } from "./work";

/** What the latest run printed, or what the judge found. */
export function ResultsCard(props: { exercise: Exercise; draft: Draft }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const { judged, trial } = resultsOf(props.draft.key);
  const count = Number(judged.value !== null) + Number(trial.value !== null);
  const before = useRef({ draft: props.draft, count });
  useEffect(() => {
    // A new result is brought into view. One that is merely shown again, or refined, is not.
    if (before.current.draft === props.draft && count > before.current.count)
      card.current?.querySelector(".headline")?.scrollIntoView({ block: "nearest" });
    before.current = { draft: props.draft, count };
  });
  return (
    <section class="card stack results" aria-label={text.value.results} ref={card}>
      <Segments
        label={text.value.results}
        options={PANELS}
        names={text.value.panels}
        value={panel.value}
        onChange={(chosen) => (panel.value = chosen)}
      />
      {panel.value === "run" ? <RunPanel {...props} /> : <VerdictPanel {...props} />}
    </section>
  );
}
