import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { reachOf } from "../core/lights";
import type { Rules } from "../model/puzzle";
import { follow } from "../state/follow";
import { filled } from "../model/sheet";
import { Button, Checkbox, Folder, Select } from "../ui/controls";
import { NumberField } from "../ui/NumberField";
import { words } from "../ui/words";
import { UNWIRED, withRules } from "./edit";
import { chosenLayer, edit, layers, mode, start } from "./game";
import { showBoard } from "../state/view";
import { goalName, PATTERN_NAMES, patternName, PLAIN } from "../model/puzzle";

const SIDE = 5;
const PAD = filled({ rows: SIDE, columns: SIDE }, 0);
const CENTRE = Math.floor(PAD.cells.length / 2);

const rules = computed(() => start.value.rules);
const pattern = computed(() => rules.value.pattern);
const shape = follow(pattern, (pattern) =>
  reachOf({ board: PAD, rules: { ...PLAIN, pattern } }, CENTRE),
);

function change(next: Partial<Rules>): void {
  edit([], (start) => withRules(start, next));
}

function chooseGoal(goal: "off" | "on" | "same" | "picture"): void {
  if (goal !== "picture") {
    change({ goal });
    return;
  }
  change({ goal: { picture: filled(start.value.board, 0).cells } });
  chosenLayer.value = "goal";
  showBoard();
}

function openSwitchEditor(): void {
  chosenLayer.value = "switches";
  mode.value = "edit";
  showBoard();
}

export function RulesCard(): JSX.Element {
  const text = words.value.lights.rules;
  const { colors, wiring, graph, includesSelf, litOnly, observed } = rules.value;
  return (
    <Folder title={text.title}>
      <div class="pair">
        <Select
          label={text.goal}
          options={["off", "on", "same", "picture"]}
          names={text.goals}
          value={goalName(rules.value)}
          onChange={chooseGoal}
        />
        <NumberField
          label={text.colors}
          value={colors}
          least={2}
          most={256}
          onChange={(colors) => change({ colors })}
        />
      </div>
      {!wiring && !graph && <PatternFields />}
      {!wiring && (
        <Checkbox
          label={text.includesSelf}
          checked={includesSelf}
          onChange={(includesSelf) => change({ includesSelf })}
        />
      )}
      {colors === 2 && !observed && (
        <Checkbox
          label={text.litOnly}
          checked={litOnly}
          onChange={(litOnly) => change({ litOnly })}
        />
      )}
      {wiring && !observed && <p class="aside">{text.wired(wiring.length)}</p>}
      {layers.value.includes("switches") && <Button label={text.wire} onClick={openSwitchEditor} />}
      {wiring && !observed && <Button label={text.unwire} onClick={() => change(UNWIRED)} />}
    </Folder>
  );
}

function PatternFields(): JSX.Element {
  const text = words.value.lights.rules;
  return (
    <>
      <div class="pair">
        <Select
          label={text.pattern}
          options={PATTERN_NAMES}
          names={text.patterns}
          unlisted="drawn"
          value={patternName(rules.value)}
          onChange={(pattern) => change({ pattern })}
        />
        <Select
          label={text.wrap}
          options={["none", "rows", "columns", "both"]}
          names={text.wraps}
          value={rules.value.wrap}
          onChange={(wrap) => change({ wrap })}
        />
      </div>
      <PatternPad />
    </>
  );
}

/** Shows the lights that a press changes, and lets the user draw others. */
function PatternPad(): JSX.Element {
  const text = words.value.lights.rules;
  const { includesSelf } = rules.value;
  const reached = PAD.cells.map((_, cell) => shape.value?.output?.includes(cell) ?? false);

  function toggle(cell: number): void {
    const marks = reached.map((isSet, at) => (isSet === (at === cell) ? "0" : "1")).join("");
    const drawing = marks.replace(new RegExp(`.{${SIDE}}(?!$)`, "g"), "$&/");
    change(cell === CENTRE ? { includesSelf: !includesSelf } : { pattern: drawing });
  }

  const offset = (index: number): number => index - Math.floor(SIDE / 2);
  return (
    <div class="field" role="group" aria-labelledby="pad-title">
      <span id="pad-title">{text.pad}</span>
      <div class="pad">
        {reached.map((isSet, cell) => (
          <button
            key={cell}
            type="button"
            class={cell === CENTRE ? "centre" : undefined}
            aria-label={text.padCell(offset(Math.floor(cell / SIDE)), offset(cell % SIDE))}
            aria-pressed={isSet && (cell !== CENTRE || includesSelf)}
            onClick={() => toggle(cell)}
          />
        ))}
      </div>
    </div>
  );
}
