import { ArrowLeftRight, Maximize } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Problem as Trouble, problemOf } from "../core/problem";
import type { Board } from "../model/puzzle";
import { Button, IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { NumberField } from "../ui/NumberField";
import { Problem } from "../ui/Problem";
import {
  accepted,
  begin,
  boardOf,
  corrected,
  type Draft,
  type Grid,
  type Known,
  legendOf,
  movedEarlier,
  regridded,
} from "./draft";
import { Editor } from "./Editor";
import { around, whole } from "./geometry";
import { decode, type Refusal } from "./picture";
import { words } from "./words";

/** As many as the reader finds by itself, and as many colours as it tells apart. */
const MOST_LINES = 64;
const MOST_COLORS = 16;

interface Props extends Known {
  file: Blob;
  onBoard: (board: Board, colors: number) => void;
  onClose: () => void;
}

/** Shows what was read from a picture, and hands the board on once the player agrees with it. */
export function ScreenshotDialog({ file, size, colors, onBoard, onClose }: Props): JSX.Element {
  const say = words.value;
  const [draft, setDraft] = useState<Draft | Refusal | null>(null);
  const [problem, setProblem] = useState<Trouble | null>(null);
  const latest = useRef<Promise<unknown> | null>(null);

  /** Shows the result of some work, unless later work has begun by then. */
  function show(work: Promise<Draft | Refusal>): void {
    latest.current = work;
    setProblem(null);
    work.then(
      (next) => latest.current === work && setDraft(next),
      (error: unknown) => latest.current === work && setProblem(problemOf(error)),
    );
  }

  useEffect(() => {
    setDraft(null);
    show(
      decode(file).then(async (picture) =>
        typeof picture === "string" ? picture : begin(picture, { size, colors }),
      ),
    );
  }, [file]);

  function accept(draft: Draft): void {
    accepted.value = draft;
    onBoard(boardOf(draft), draft.palette.length);
  }

  return (
    <Dialog title={say.title} onClose={onClose}>
      {!draft && !problem && <p role="status">{say.reading}</p>}
      {typeof draft === "string" && (
        <p class="problem" role="alert">
          {say.refusals[draft]}
        </p>
      )}
      {problem && <Problem problem={problem} />}
      {draft && typeof draft !== "string" && (
        <Checking
          draft={draft}
          known={{ size, colors }}
          onChange={setDraft}
          onGrid={(grid, colors) => show(regridded(draft, grid, colors))}
          onAccept={() => accept(draft)}
        />
      )}
    </Dialog>
  );
}

interface CheckingProps {
  draft: Draft;
  /** What is known cannot be changed here. */
  known: Known;
  onChange: (draft: Draft) => void;
  onGrid: (grid: Grid, colors: number) => void;
  onAccept: () => void;
}

function Checking({ draft, known, onChange, onGrid, onAccept }: CheckingProps): JSX.Element {
  const say = words.value;
  const { grid, picture, palette, doubtful, origin } = draft;
  const [isWhole, setIsWhole] = useState(origin === "default");
  const colors = palette.length;
  const lines = (name: "rows" | "columns"): JSX.Element => (
    <NumberField
      label={say[name]}
      value={grid[name]}
      least={1}
      most={MOST_LINES}
      onChange={(count) => onGrid({ ...grid, [name]: count }, colors)}
    />
  );
  return (
    <>
      <p class={origin === "default" ? "shot-warning" : "aside"}>{say.origins[origin]}</p>
      <Editor
        draft={draft}
        view={isWhole ? whole(picture.pixels) : around(grid.crop, picture.pixels)}
        onCorrect={(cell) => onChange(corrected(draft, cell))}
        onCrop={(crop) => onGrid({ ...grid, crop }, colors)}
      />
      <div class="shot-warning" role="status">
        {doubtful.length > 0 && <p>{say.doubtful(doubtful.length)}</p>}
        {new Set(draft.shades).size === 1 && <p>{say.oneColor}</p>}
      </div>
      <div class="shot-fields">
        {!known.size && lines("rows")}
        {!known.size && lines("columns")}
        {!known.colors && (
          <NumberField
            label={say.colors}
            value={colors}
            least={2}
            most={MOST_COLORS}
            onChange={(count) => onGrid(grid, count)}
          />
        )}
      </div>
      {colors > 2 && <ColorOrder draft={draft} onChange={onChange} />}
      <div class="row spread">
        {colors === 2 && (
          <Button
            icon={ArrowLeftRight}
            label={say.swap}
            onClick={() => onChange(movedEarlier(draft, 1))}
          />
        )}
        <IconButton
          icon={Maximize}
          label={say.whole}
          pressed={isWhole}
          onClick={() => setIsWhole(!isWhole)}
        />
      </div>
      <div class="row shot-actions">
        <Button kind="primary" label={say.accept} onClick={onAccept} />
      </div>
    </>
  );
}

function ColorOrder({ draft, onChange }: Pick<CheckingProps, "draft" | "onChange">): JSX.Element {
  const say = words.value;
  return (
    <div class="field">
      <span>{say.order}</span>
      <div class="row shot-order">
        {legendOf(draft).map((color, value) => (
          <span key={value}>
            {value > 0 && (
              <IconButton
                icon={ArrowLeftRight}
                label={say.earlier(value)}
                onClick={() => onChange(movedEarlier(draft, value))}
              />
            )}
            <span
              class="shot-swatch"
              style={{ background: color ? `rgb(${color.join(" ")})` : "" }}
            >
              <span class={value ? "lit" : "unlit"}>{value}</span>
            </span>
          </span>
        ))}
      </div>
    </div>
  );
}
