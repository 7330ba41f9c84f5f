/** The dialog for pasted text and files. It is fetched when something is first pasted. */
import { signal } from "@preact/signals";
import { FolderOpen, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { failure, isCancelled, type Problem as Trouble, problemOf } from "../core/problem";
import { openPuzzle } from "../games";
import { start } from "../lights/game";
import { decode, linkIn } from "../link";
import { cancelErrand } from "../state/errand";
import { tab } from "../state/settings";
import { closeDialog, dialog, showBoard } from "../state/view";
import { Button, Checkbox, IconButton, Select } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { words } from "../ui/words";
import {
  type Choice,
  type Choices,
  CHOICES_OF,
  CONTROLS,
  isChoice,
  type Part,
  PARTS,
} from "./choices";
import { isScreenshot, openScreenshot } from "./picture";
import { readText } from "./read";
import { useUniqueId } from "../ui/useUniqueId";

/** Far more than the largest board that the page takes, however it is spaced. */
const MOST_BYTES = 8_000_000;
/** A text box freezes the page on much more than this. */
const MOST_SHOWN = 300_000;

const EXAMPLES: Record<Part | "plan", string> = {
  puzzle: "0 1 0\n1 1 1\n0 1 0",
  board: "0 1 0\n1 1 1\n0 1 0",
  goal: "1 ? 1\n0 1 0\n1 ? 1",
  wiring: "lever: 1 2\nrope: 1 2*2 3\nwheel: 2 3*-1",
  matrix: "1 1 0\n1 2 1\n0 1 -1",
  graph: "hall kitchen\nkitchen garden\ngarden hall",
  plan: "3 5\n..1-M\n1-+..\nZ.23.",
};

/** What has been entered. It outlasts the dialog, until it has been read. */
interface Draft {
  readonly text: string;
  /** A file is read in place of the text, and again after each choice. */
  readonly file?: File;
  readonly part?: Part;
  readonly choices: Choices;
  /** Why it was refused, as long as nothing has been changed since. */
  readonly problem?: Trouble;
  /** The choices that refusals have pointed to. Their controls stay in sight. */
  readonly asked: readonly Choice[];
}

const BLANK: Draft = { text: "", choices: {}, asked: [] };
const draft = signal(BLANK);

function change(next: Partial<Draft>): void {
  draft.value = { ...draft.value, problem: undefined, ...next };
}

/** While switches are being learnt, a board is the next one seen. */
function partOf({ part }: Draft): Part {
  return part ?? (start.value.rules.observed ? "board" : "puzzle");
}

export function openDialog(): void {
  // The puzzle that a part was refused for may have changed since.
  if (!dialog.value) change({});
  dialog.value = <PasteDialog />;
}

/** Reads what was pasted or dropped on the page. If that fails, the dialog says why. */
export async function open(source: string | File): Promise<void> {
  const base = dialog.value ? draft.value : BLANK;
  if (typeof source !== "string" && isScreenshot(source)) {
    openScreenshot(source, partOf(base) === "board");
    return;
  }
  if (typeof source !== "string") return read({ ...base, file: source });
  const isShown = source.length <= MOST_SHOWN;
  return read(isShown ? { ...base, text: source } : { ...base, file: new File([source], "…") });
}

async function read(next: Draft): Promise<void> {
  cancelErrand();
  try {
    const { file, text, choices } = next;
    if ((file?.size ?? text.length) > MOST_BYTES) throw failure("input-too-large");
    const link = linkIn(file ? await file.text() : text);
    if (link) await openPuzzle(decode(link));
    else
      await readText(file ? new Uint8Array(await file.arrayBuffer()) : text, partOf(next), choices);
    if (dialog.value) draft.value = BLANK;
    closeDialog();
    showBoard();
  } catch (error) {
    if (isCancelled(error)) return;
    const problem = problemOf(error);
    openDialog();
    const asked = new Set([...next.asked, ...offersOf(problem).map(({ name }) => name)]);
    draft.value = { ...next, problem, asked: [...asked] };
  }
}

/** The choices that a refusal points to. A value is one that it proposes. */
function offersOf(problem: Trouble | undefined): { name: Choice; value?: string }[] {
  if (!problem || "code" in problem) return [];
  const hints = [
    { option: problem.option, value: undefined },
    ...problem.hints.map(({ args }) => args),
  ];
  return hints.flatMap(({ option, value }) =>
    isChoice(option) ? { name: option, value: typeof value === "string" ? value : undefined } : [],
  );
}

/** A button that takes a proposed value, and reads again. */
function Proposal({ name, value }: { name: Choice; value: string }): JSX.Element {
  const { choices: labels, values } = words.value.paste;
  const { choices } = draft.value;
  // Several keys may need to be named, one refusal after another.
  const chosen = name === "key" && choices.key ? `${choices.key}, ${value}` : value;
  return (
    <Button
      label={`${labels[name]}: ${value === "yes" || value === "no" ? values[value] : value}`}
      onClick={() => void read({ ...draft.value, choices: { ...choices, [name]: chosen } })}
    />
  );
}

function PasteDialog(): JSX.Element {
  const id = useUniqueId();
  const picker = useRef<HTMLInputElement>(null);
  const { paste } = words.value;
  const { text, file, problem, asked } = draft.value;
  const kind = tab.value === "pipes" ? "plan" : partOf(draft.value);
  const others = CHOICES_OF[kind].filter((name) => !asked.includes(name));
  const proposals = offersOf(problem).flatMap(({ name, value }) =>
    value ? <Proposal name={name} value={value} /> : [],
  );
  const controls = (names: readonly Choice[]): JSX.Element => (
    <div class="pair choices">
      {names.map((name) => (
        <Control key={name} name={name} />
      ))}
    </div>
  );

  function readFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void open(file);
    input.value = "";
  }

  return (
    <Dialog title={paste.title} onClose={closeDialog}>
      {kind !== "plan" && (
        <Select
          label={paste.part}
          options={PARTS}
          names={paste.parts}
          value={kind}
          onChange={(part) => change({ part, choices: {}, asked: [] })}
        />
      )}
      <label for={id} class="aside">
        {paste.help[kind]}
      </label>
      {file ? (
        <div class="row spread note">
          <strong>{file.name}</strong>
          <IconButton icon={X} label={paste.dropFile} onClick={() => change({ file: undefined })} />
        </div>
      ) : (
        <textarea
          id={id}
          rows={6}
          wrap="off"
          autofocus
          autocapitalize="off"
          spellcheck={false}
          placeholder={EXAMPLES[kind]}
          value={text}
          onInput={(event) => change({ text: event.currentTarget.value })}
        />
      )}
      {problem && <Problem problem={problem} />}
      {proposals.length > 0 && <div class="row proposals">{proposals}</div>}
      {asked.length > 0 && controls(asked)}
      <details class="key-list">
        <summary>{paste.more}</summary>
        {controls(others)}
      </details>
      <input ref={picker} type="file" hidden onChange={(event) => readFile(event.currentTarget)} />
      <div class="row spread dialog-actions">
        <Button icon={FolderOpen} label={paste.file} onClick={() => picker.current?.click()} />
        <Button
          kind="primary"
          label={file ? paste.readFile : paste.read}
          onClick={() => void read(draft.value)}
        />
      </div>
    </Dialog>
  );
}

function Control({ name }: { name: Choice }): JSX.Element {
  const { paste } = words.value;
  const { choices } = draft.value;
  const [label, value, kind] = [paste.choices[name], choices[name] ?? "", CONTROLS[name]];
  // The refusal stays up, since it explains the choice that is being made.
  const choose = (value: string): void => {
    draft.value = { ...draft.value, choices: { ...draft.value.choices, [name]: value } };
  };
  if (kind === "flag") {
    return <Checkbox label={label} checked={!!value} onChange={(on) => choose(on ? "yes" : "")} />;
  }
  if (kind !== "text") {
    const names: Record<string, string> = { "": paste.unsaid, ...paste.values };
    return (
      <Select label={label} options={["", ...kind]} names={names} value={value} onChange={choose} />
    );
  }
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocapitalize="off"
        spellcheck={false}
        placeholder={paste.example(SAMPLES[name] ?? "")}
        value={value}
        onInput={(event) => choose(event.currentTarget.value)}
      />
    </label>
  );
}

const SAMPLES: Choices = {
  size: "5x5",
  colors: "3",
  on: "X",
  states: "off,red,green",
  key: "board=cells",
  encoding: "cp949",
};
