import { Check, Copy, Download, LoaderCircle } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shareAddress } from "../address";
import { failure, type Problem as Trouble, problemOf } from "../core/problem";
import { game } from "../games";
import type { Exported, Format } from "../state/game";
import { tab } from "../state/settings";
import { closeDialog, dialog } from "../state/view";
import { Button, Checkbox } from "./controls";
import { Dialog } from "./Dialog";
import { Problem } from "./Problem";
import { words } from "./words";

const MEDIA_TYPES: Record<Format, string> = {
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
};

export function open(): void {
  dialog.value = <ShareDialog />;
}

function download(format: Format, withAnswer: boolean, file: Exported): void {
  const what = file.bounds ? "-unproven-answer" : withAnswer ? "-answer" : "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([file.contents], { type: MEDIA_TYPES[format] }));
  link.download = `${tab.value ?? ""}${what}.${format}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** There is no clipboard on a plain HTTP host, and a browser may refuse it anywhere. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw failure("clipboard");
  }
}

function ShareDialog(): JSX.Element {
  const { share } = words.value;
  const [address, setAddress] = useState("");
  const [withAnswer, setWithAnswer] = useState(false);
  const [copied, setCopied] = useState<"link" | "text" | null>(null);
  const [waiting, setWaiting] = useState(0);
  const [problem, setProblem] = useState<Trouble | null>(null);

  /** Made ahead, since Safari allows a write to the clipboard only during the click itself. */
  const [text, setText] = useState<Exported | null>(null);

  function run(work: Promise<void>, done: typeof copied = null): void {
    setWaiting((count) => count + 1);
    work
      .finally(() => setWaiting((count) => count - 1))
      .then(
        () => {
          if (done) setCopied(done);
        },
        (error: unknown) => setProblem(problemOf(error)),
      );
  }

  function save(format: Format): void {
    run(game.value.export(format, withAnswer).then((file) => download(format, withAnswer, file)));
  }

  function choose(next: boolean): void {
    setWithAnswer(next);
    setText(null);
    setCopied(null);
    setProblem(null);
  }

  useEffect(() => run(Promise.resolve().then(shareAddress).then(setAddress)), []);
  useEffect(() => {
    let isLatest = true;
    run(
      game.value.export("txt", withAnswer).then((file) => {
        if (isLatest) setText(file);
      }),
    );
    return () => {
      isLatest = false;
    };
  }, [withAnswer]);
  return (
    <Dialog title={share.title} onClose={closeDialog}>
      <h3>{share.link}</h3>
      <p class="aside">{share.linkHelp}</p>
      <div class="row link" aria-live="polite">
        <input
          type="text"
          readOnly
          aria-label={share.link}
          value={address}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          kind="primary"
          icon={copied === "link" ? Check : Copy}
          label={copied === "link" ? share.copied : share.copyLink}
          disabled={!address}
          onClick={() => run(copy(address), "link")}
        />
      </div>
      <h3 class="row">
        {share.export}
        {waiting > 0 && <LoaderCircle class="spinner" size={16} />}
      </h3>
      <Checkbox label={share.withAnswer} checked={withAnswer} onChange={choose} />
      {text?.bounds && <p class="note">{share.unproven(text.bounds.lower, text.bounds.best)}</p>}
      <div class="row" aria-live="polite">
        {(["png", "svg", "txt"] as const).map((format) => (
          <Button key={format} icon={Download} label={share[format]} onClick={() => save(format)} />
        ))}
        <Button
          icon={copied === "text" ? Check : Copy}
          label={copied === "text" ? share.copied : share.copyText}
          disabled={!text}
          onClick={() => run(copy(String(text?.contents)), "text")}
        />
      </div>
      {problem && <Problem problem={problem} />}
    </Dialog>
  );
}
