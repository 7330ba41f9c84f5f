import { ClipboardPaste, Dices } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { MOST_SIDE, type Size } from "../model/puzzle";
import { whenFetched } from "../state/notice";
import { DIFFICULTIES, difficulty } from "../state/settings";
import { showBoard } from "../state/view";
import { Button, Segments } from "./controls";
import { NumberField } from "./NumberField";
import { words } from "./words";

export function SizeFields(props: { size: Size; onResize: (size: Size) => void }): JSX.Element {
  const { rows, columns } = props.size;
  return (
    <div class="pair">
      {(["rows", "columns"] as const).map((side) => (
        <NumberField
          key={side}
          label={words.value.puzzle[side]}
          value={props.size[side]}
          least={1}
          most={MOST_SIDE}
          onChange={(length) => props.onResize({ rows, columns, [side]: length })}
        />
      ))}
    </div>
  );
}

interface Props {
  onGenerate: () => void;
  /** The fields for the kind of game and its size. */
  children: ComponentChildren;
}

function openPaste(): void {
  whenFetched(import("../paste"), ({ openDialog }) => openDialog());
}

/** The ways to get another puzzle: a size, some text, or a generated one. */
export function PuzzleCard({ onGenerate, children }: Props): JSX.Element {
  const { puzzle } = words.value;

  function generate(): void {
    onGenerate();
    showBoard();
  }

  return (
    <section class="card stack" aria-labelledby="puzzle-title">
      <div class="row spread">
        <h2 id="puzzle-title">{puzzle.title}</h2>
        <Button icon={ClipboardPaste} label={words.value.paste.open} onClick={openPaste} />
      </div>
      {children}
      <hr />
      <Segments
        label={puzzle.difficulty}
        options={DIFFICULTIES}
        names={puzzle}
        value={difficulty.value}
        onChange={(level) => (difficulty.value = level)}
      />
      <Button kind="primary" icon={Dices} label={puzzle.generate} onClick={generate} />
    </section>
  );
}
