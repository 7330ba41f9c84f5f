/** Pieces that the statement, the editorial and the results share. */
import type { JSX } from "preact";
import { text } from "./words";

/** A browser is slow to lay out much more, and nobody reads it. */
const MOST_SHOWN = 20_000;

/** A sentence in which marks and names stand between backticks. */
export function Prose({ of }: { of: string }): JSX.Element {
  return (
    <p>
      {of.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </p>
  );
}

/** Text as it is. If there is none, `blank` says so. */
export function Listing(props: { title: string; of: string; blank?: string }): JSX.Element {
  const hidden = props.of.length - MOST_SHOWN;
  return (
    <div class="listing">
      <h3>{props.title}</h3>
      <pre tabIndex={0}>
        {props.of.slice(0, MOST_SHOWN) || <span class="aside">{props.blank}</span>}
        {hidden > 0 && <span class="aside">{text.value.cut(hidden)}</span>}
      </pre>
    </div>
  );
}

export function Drawings({ of }: { of: readonly string[] }): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <div class="drawings">
      {of.map((svg, index) => (
        <img
          key={index}
          alt={text.value.drawing}
          src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
        />
      ))}
    </div>
  );
}

export function Worked({ of, open }: { of: string | null; open?: boolean }): JSX.Element | null {
  if (!of) return null;
  return (
    <details open={open}>
      <summary>{text.value.worked}</summary>
      <pre tabIndex={0}>{of}</pre>
    </details>
  );
}
