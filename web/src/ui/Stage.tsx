import { Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { FingerToggle } from "../board/BoardView";
import type { Summary } from "./Verdict";
import { game } from "../games";
import { attempt } from "../state/notice";
import { IconButton } from "./controls";
import { PackBar } from "./PackBar";
import { words } from "./words";

interface Props {
  modes: ComponentChildren;
  /** What a tap does now. It also describes the board to a screen reader. */
  caption: string;
  /** Whether a drag draws, which a finger has to be told how to do. */
  drags: boolean;
  /** The answer and the hint in a line, for a screen on which their card is out of sight. */
  summary: Summary;
  hint: string | null;
  /** What the player is to reach. */
  goal: string;
  tools: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The board with the modes and undo above it, and the tools of the mode below. All that is above the
 * board keeps its height whatever it says, so that the board never moves under a finger.
 */
export function Stage({
  modes,
  caption,
  drags,
  summary,
  hint,
  goal,
  tools,
  children,
}: Props): JSX.Element {
  const { controls } = words.value;
  const { session } = game.value;
  return (
    <section class="stage" aria-label={words.value.board.stage}>
      <div class="stage-bar">
        {modes}
        <div class="history">
          {drags && <FingerToggle />}
          <IconButton
            icon={Undo2}
            label={controls.undo}
            disabled={!session.canUndo.value}
            onClick={() => attempt(session.undo())}
          />
          <IconButton
            icon={Redo2}
            label={controls.redo}
            disabled={!session.canRedo.value}
            onClick={() => attempt(session.redo())}
          />
        </div>
      </div>
      <PackBar />
      <div class={`glance ${summary.tone}`} aria-hidden="true">
        <strong>{summary.headline}</strong>
        <span>
          {summary.badge ??
            (summary.tone === "plain" ? "" : words.value.verdict.tones[summary.tone])}
        </span>
        <span class="goal">{goal}</span>
      </div>
      {children}
      {hint && (
        <p class="note glance-hint" aria-hidden="true">
          {hint}
        </p>
      )}
      <div class="tools">{tools}</div>
      <p id="caption">
        {caption} {drags && <span class="touch-only">{words.value.board.fingerHelp}</span>}
      </p>
    </section>
  );
}
