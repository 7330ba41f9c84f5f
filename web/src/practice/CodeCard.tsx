/** The editor, with the buttons that run and judge what is in it. */
import type { Exercise } from "gridmend";
import { Gavel, LoaderCircle, Play } from "lucide-preact";
import type { JSX } from "preact";
import { tell } from "../state/notice";
import { Button, Segments } from "../ui/controls";
import { sayProblem } from "../ui/words";
import { ownInput, scriptLanguage } from "./course";
import { type Draft, fileNameOf } from "./drafts";
import { Editor } from "./Editor";
import { SCRIPT_LANGUAGES } from "./runner/protocol";
import { wellFormed } from "./sandbox";
import { LANGUAGE_NAMES, text } from "./words";
import { cancel, judge, stage, trouble, tryOut, work } from "./work";

export function CodeCard({ exercise, draft }: { exercise: Exercise; draft: Draft }): JSX.Element {
  const onJudge = (): void => judge(exercise, draft);
  const onRun = (): void =>
    tryOut(exercise, draft, ownInput(draft.problem).peek() ?? exercise.statement.sample_input);
  return (
    <section class="card stack code" aria-label={text.value.code}>
      <Editor key={draft.key} draft={draft} onJudge={onJudge} onRun={onRun} />
      <div class="row spread">
        <Segments
          label={text.value.language}
          options={SCRIPT_LANGUAGES}
          names={LANGUAGE_NAMES}
          value={draft.language}
          onChange={(chosen) => (scriptLanguage.value = chosen)}
        />
        <div class="row actions">
          <Button icon={Play} label={text.value.run} onClick={onRun} />
          <Button kind="primary" icon={Gavel} label={text.value.judge} onClick={onJudge} />
        </div>
      </div>
      <Status draft={draft} />
      {!draft.isKept.value && <NotKept draft={draft} />}
      {draft.others.value.map((version) => (
        <OtherVersion key={version} draft={draft} version={version} />
      ))}
    </section>
  );
}

/** Cancel has a place of its own, so that the second click of a double click cannot land on it. */
function Status({ draft }: { draft: Draft }): JSX.Element {
  const { stages, help, keys, retry, notLoaded, crashed } = text.value;
  if (trouble.value?.draft === draft) {
    const { problem } = trouble.value;
    return (
      <div class="row spread warning" role="alert">
        <p>
          {"code" in problem
            ? problem.code === "load"
              ? notLoaded
              : crashed
            : sayProblem(problem)}
        </p>
        <Button label={retry} onClick={trouble.value.retry} />
      </div>
    );
  }
  if (work.value?.draft !== draft) {
    return (
      <p class="aside status">
        <span>
          {help} <span class="for-keyboard">{keys}</span>
        </span>
      </p>
    );
  }
  const now = stage.value;
  return (
    <div class="aside status working">
      <LoaderCircle class="spinner" size={16} aria-hidden="true" />
      <p>{now.stage === "testing" ? stages.testing(now.passed) : stages[now.stage]}</p>
      <Button label={text.value.cancel} onClick={cancel} />
    </div>
  );
}

function NotKept({ draft }: { draft: Draft }): JSX.Element {
  const address = `data:text/plain;charset=utf-8,${encodeURIComponent(wellFormed(draft.code.value))}`;
  return (
    <p class="warning" role="alert">
      {text.value.notKept}{" "}
      <a href={address} download={fileNameOf(draft)}>
        {text.value.download}
      </a>
    </p>
  );
}

function OtherVersion({ draft, version }: { draft: Draft; version: string }): JSX.Element {
  const discard = (): void => {
    draft.discard(version);
    tell(() => text.value.discarded, {
      label: ({ controls }) => controls.undo,
      take: () => draft.offer(version),
    });
  };
  return (
    <details class="warning">
      <summary>{text.value.otherVersion}</summary>
      <div class="stack">
        <pre tabIndex={0}>{version}</pre>
        <div class="row">
          <Button label={text.value.useVersion} onClick={() => draft.replace(version)} />
          <Button kind="quiet" label={text.value.discardVersion} onClick={discard} />
        </div>
      </div>
    </details>
  );
}
