import type { JSX } from "preact";
import type { Message } from "../core/types";
import { explain } from "../words";
import { words } from "./words";

/** Why something was refused. For text, it shows the line with the place marked. */
export function Problem({ message }: { message: Message }): JSX.Element {
  const { source } = message;
  return (
    <div class="problem" role="alert">
      {source && <strong>{words.value.paste.where(source.line, source.column)}</strong>}
      <p>{explain(words.value, message)}</p>
      {source?.marked.some(Boolean) && (
        <code>
          {source.marked[0]}
          <mark>{source.marked[1] || " "}</mark>
          {source.marked[2]}
        </code>
      )}
    </div>
  );
}
