import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ladder, openProblem, solved } from "./course";
import { text } from "./words";

/** The problems from the easiest up, with what each teaches. It folds away once one is chosen. */
export function Ladder({ current }: { current: string }): JSX.Element {
  const folder = useRef<HTMLDetailsElement>(null);
  const isSolved = (name: string): boolean => solved.items.value.includes(name);
  const count = ladder.value.filter(({ statement }) => isSolved(statement.name)).length;
  const choose = (name: string): void => {
    openProblem(name);
    folder.current?.removeAttribute("open");
    folder.current?.querySelector("summary")?.focus();
  };
  return (
    <details class="card folder ladder" ref={folder}>
      <summary>
        <h2>{text.value.ladder}</h2>
        <span class="aside">{text.value.solvedOf(count, ladder.value.length)}</span>
      </summary>
      <ol>
        {ladder.value.map(({ statement: { name, title }, teaches }, index) => (
          <li key={name}>
            <button type="button" aria-current={name === current} onClick={() => choose(name)}>
              <span class={`rung ${isSolved(name) ? "solved" : ""}`}>
                {isSolved(name) ? (
                  <Check size={16} role="img" aria-label={text.value.solved} />
                ) : (
                  index + 1
                )}
              </span>
              <span>
                <strong>{title}</strong> <span class="aside name">{name}</span>
                <span class="aside teaches">{teaches}</span>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
