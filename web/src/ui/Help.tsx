import type { JSX } from "preact";
import { Folder } from "./controls";
import { words } from "./words";

interface Props {
  paragraphs: readonly string[];
  /** The keys of this puzzle alone, and what they do. */
  keys: Record<string, string>;
}

export function Help({ paragraphs, keys }: Props): JSX.Element {
  const { help } = words.value;
  return (
    <Folder title={help.title}>
      {paragraphs.map((paragraph) => (
        <p key={paragraph} class="aside">
          {paragraph}
        </p>
      ))}
      <details class="key-list">
        <summary>{help.keysTitle}</summary>
        <dl class="keys">
          {[...Object.entries(help.keys), ...Object.entries(keys)].map(([key, effect]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Folder>
  );
}
