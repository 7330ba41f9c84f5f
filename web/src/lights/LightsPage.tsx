import { Footprints, Pencil, Play } from "lucide-preact";
import type { JSX } from "preact";
import { attempt } from "../state/notice";
import { showBoard } from "../state/view";
import { Segments, Select } from "../ui/controls";
import { Help } from "../ui/Help";
import { PuzzleCard } from "../ui/PuzzleCard";
import { Stage } from "../ui/Stage";
import { words } from "../ui/words";
import { ShapeFields } from "./ShapeFields";
import { hasOwnSwitches } from "./view";
import { canChase, chosenLayer, edit, generate, layer, mode, session } from "./game";
import { LightsBoard } from "./LightsBoard";
import { LearnButton } from "./Learning";
import { ChaseTools, EditTools, PlayTools } from "./LightsTools";
import { hintText, LightsVerdict, summary } from "./LightsVerdict";
import { type Preset, PRESETS, PRESET_NAMES, presetOf } from "./presets";
import { RulesCard } from "./RulesCard";

const ICONS = {
  edit: <Pencil size={16} />,
  play: <Play size={16} />,
  chase: <Footprints size={16} />,
};
const TOOLS = { edit: EditTools, play: PlayTools, chase: ChaseTools };

function choosePreset(name: Preset | "custom"): void {
  if (name === "custom") return;
  edit([], () => PRESETS[name]);
  chosenLayer.value = "board";
  showBoard();
}

function caption(): string {
  const { captions } = words.value.lights;
  if (layer.value !== "board") return captions[layer.value];
  const { observed } = session.start.value.rules;
  if (mode.value === "edit" && observed) {
    return observed.length > 0 ? captions.learnNext : captions.learnFirst;
  }
  if (mode.value === "play" && hasOwnSwitches.value) return captions.playSwitches;
  return mode.value === "edit" && session.moves.value > 0
    ? captions.editPlayed
    : captions[mode.value];
}

export function LightsPage(): JSX.Element {
  const { lights, controls } = words.value;
  const start = session.start.value;
  const Tools = TOOLS[mode.value];
  const modes = (
    <Segments
      label={controls.mode}
      options={canChase.value ? ["edit", "play", "chase"] : ["edit", "play"]}
      names={controls.modes}
      icon={(name) => ICONS[name]}
      value={mode.value}
      onChange={(next) => (mode.value = next)}
    />
  );
  return (
    <>
      <Stage
        modes={modes}
        caption={caption()}
        drags={mode.value === "edit" && layer.value !== "switches"}
        summary={summary()}
        hint={hintText()}
        goal={lights.goal(start.rules)}
        tools={<Tools />}
      >
        <LightsBoard />
      </Stage>
      <LightsVerdict />
      <div class="setup stack">
        <PuzzleCard onGenerate={() => attempt(generate())}>
          <Select
            label={lights.preset}
            options={[...PRESET_NAMES, "custom"]}
            names={lights.presets}
            unlisted="custom"
            value={presetOf(start) ?? "custom"}
            onChange={choosePreset}
          />
          <ShapeFields />
          <LearnButton />
        </PuzzleCard>
        <RulesCard />
      </div>
      <Help paragraphs={lights.help(start.rules)} keys={lights.keys} />
    </>
  );
}
