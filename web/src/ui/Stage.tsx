import { Redo2, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { game } from "../games";
import { attempt } from "../state/notice";
import { IconButton } from "./controls";
import { words } from "./words";

interface Props {
  modes: ComponentChildren;
  /** What a tap does now. It also describes the board to a screen reader. */
  caption: string;
  tools: ComponentChildren;
  children: ComponentChildren;
}

/** The board with the modes and undo above it, and the tools of the mode below. */
export function Stage({ modes, caption, tools, children }: Props): JSX.Element {
  const { controls } = words.value;
  const { history } = game.value;
  return (
    <section class="stage" aria-label={words.value.board.stage}>
      <div class="stage-bar">
        {modes}
        <div class="history">
          <IconButton
            icon={Undo2}
            label={controls.undo}
            disabled={!history.canUndo.value}
            onClick={() => attempt(history.undo())}
          />
          <IconButton
            icon={Redo2}
            label={controls.redo}
            disabled={!history.canRedo.value}
            onClick={() => attempt(history.redo())}
          />
        </div>
      </div>
      {children}
      <div class="tools">{tools}</div>
      <p id="caption">{caption}</p>
    </section>
  );
}
