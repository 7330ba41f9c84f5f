import { Pencil, Play, RotateCcw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { attempt } from "../state/notice";
import { Button, Segments, Select } from "../ui/controls";
import { Help } from "../ui/Help";
import { PuzzleCard, SizeFields } from "../ui/PuzzleCard";
import { Stage } from "../ui/Stage";
import { words } from "../ui/words";
import { BLOCKS, kindOf, KINDS, type Tool, withKind, withoutBlocks, withSize } from "./edit";
import { chosenTool, edit, generate, hasCityTools, mode, session, start, tool } from "./game";
import { PipesBoard } from "./PipesBoard";
import { adviceText, PipesVerdict, summary } from "./PipesVerdict";
import { ToolIcon } from "./ToolIcon";
import { blocksPlaced } from "./view";

const PLAYER_TOOLS: readonly Tool[] = ["draw", ".", ...BLOCKS];

function Tools(): JSX.Element {
  const { pipes, controls } = words.value;
  const isEditing = mode.value === "edit";
  return (
    <>
      <Segments
        class="palette"
        label={pipes.tool}
        options={hasCityTools.value ? [...PLAYER_TOOLS, "M", "Z"] : PLAYER_TOOLS}
        names={{ ...pipes.marks, ".": pipes.erase, draw: pipes.draw }}
        icon={(tool) => <ToolIcon tool={tool} />}
        iconsOnly
        value={tool.value}
        onChange={(next) => (chosenTool.value = next)}
      />
      {isEditing ? (
        <Button icon={Trash2} label={pipes.clear} onClick={() => edit(["blocks"], withoutBlocks)} />
      ) : (
        <div class="row">
          <span class="tally">{pipes.placed(blocksPlaced.value)}</span>
          <Button
            icon={RotateCcw}
            label={controls.restart}
            disabled={blocksPlaced.value === 0}
            onClick={() => attempt(session.restart())}
          />
        </div>
      )}
    </>
  );
}

function caption(): string {
  const { captions } = words.value.pipes;
  if (mode.value === "edit" && blocksPlaced.value > 0) return captions.editPlayed;
  if (tool.value === "draw")
    return mode.value === "edit" ? captions.edit : captions.play[kindOf(start.value)];
  return tool.value === "." ? captions.erase : captions.place;
}

export function PipesPage(): JSX.Element {
  const { pipes, controls } = words.value;
  const modes = (
    <Segments
      label={controls.mode}
      options={["edit", "play"]}
      names={controls.modes}
      icon={(name) => (name === "edit" ? <Pencil size={16} /> : <Play size={16} />)}
      value={mode.value}
      onChange={(next) => (mode.value = next)}
    />
  );
  return (
    <>
      <Stage
        modes={modes}
        caption={caption()}
        drags
        summary={summary()}
        hint={adviceText()}
        goal={pipes.games[kindOf(start.value)]}
        tools={<Tools />}
      >
        <PipesBoard />
      </Stage>
      <PipesVerdict />
      <div class="setup stack">
        <PuzzleCard onGenerate={() => attempt(generate())}>
          <Select
            label={pipes.game}
            options={KINDS}
            names={pipes.games}
            value={kindOf(start.value)}
            onChange={(kind) => edit([], (start) => withKind(start, kind))}
          />
          <SizeFields
            size={start.value}
            onResize={(size) => edit([], (start) => withSize(start, size))}
          />
        </PuzzleCard>
      </div>
      <Help paragraphs={pipes.help} keys={pipes.keys} />
    </>
  );
}
