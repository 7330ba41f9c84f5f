import type { JSX } from "preact";
import { type Draft, fileNameOf } from "./drafts";
import { Prose } from "./parts";
import type { BrowserLimit } from "./runner/protocol";
import { text } from "./words";

/** Says what the browser lacks. It gives no verdict, since the program may be right. */
export function CannotJudge({ limit, draft }: { limit: BrowserLimit; draft: Draft }): JSX.Element {
  const { cannotJudge, lacks, useCommand } = text.value;
  return (
    <>
      <p class="headline" role="status">
        {cannotJudge}
      </p>
      <Prose of={limit.lacks === "library" ? lacks.library(limit.name) : lacks[limit.lacks]} />
      <Prose of={useCommand(`gridmend judge stress ${draft.problem} ${fileNameOf(draft)}`)} />
    </>
  );
}
