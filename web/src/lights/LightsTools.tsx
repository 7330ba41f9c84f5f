import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Segments, TextField } from "../ui/controls";
import { words } from "../ui/words";
import { withAll } from "./edit";
import { NumberField } from "../ui/NumberField";
import { LearningTools } from "./Learning";
import {
  amount,
  chosenSwitch,
  nameSwitch,
  setSwitchCount,
  shownWiring,
  typedAmount,
} from "./wiring";
import {
  brush,
  brushes,
  chosenBrush,
  layers,
  MOST_WIRED,
  chosenLayer,
  edit,
  layer,
  session,
  start,
} from "./game";
import { attempt } from "../state/notice";
import { chase, chaseStep } from "./view";

export function EditTools(): JSX.Element {
  const { lights } = words.value;
  const onLayer = layer.value;
  const setAll = (value: number) => () =>
    edit([onLayer === "goal" ? "picture" : "lights"], (start) => withAll(start, onLayer, value));
  return (
    <>
      {onLayer === "board" && start.value.rules.observed && <LearningTools />}
      {layers.value.length > 1 && (
        <Segments
          label={lights.layer}
          options={layers.value}
          names={lights.layers}
          value={onLayer}
          onChange={(next) => (chosenLayer.value = next)}
        />
      )}
      {onLayer === "switches" ? (
        <WiringTools />
      ) : (
        <>
          <Segments
            label={lights.brush}
            options={brushes.value}
            names={lights.brushes}
            value={brush.value}
            onChange={(next) => (chosenBrush.value = next)}
          />
          <div class="row">
            <Button label={lights.allOff} onClick={setAll(0)} />
            <Button label={lights.allOn} onClick={setAll(1)} />
          </div>
        </>
      )}
    </>
  );
}

function WiringTools(): JSX.Element | null {
  const { lights } = words.value;
  const { colors, names } = start.value.rules;
  const chosen = chosenSwitch.value;
  if (!shownWiring.value) return null;
  return (
    <>
      <NumberField
        label={lights.layers.switches}
        value={shownWiring.value.length}
        least={1}
        most={MOST_WIRED}
        onChange={setSwitchCount}
      />
      {colors > 2 && (
        <NumberField
          label={lights.amount}
          value={amount.value}
          least={1 - colors}
          most={colors - 1}
          onChange={(next) => (typedAmount.value = next)}
        />
      )}
      <TextField
        key={chosen}
        label={lights.nameField(chosen + 1)}
        value={names?.[chosen] ?? ""}
        onChange={(name) => nameSwitch(chosen, name)}
      />
    </>
  );
}

export function PlayTools(): JSX.Element {
  const presses = session.moves.value;
  const { lights, controls } = words.value;
  return (
    <>
      <span class="tally">{lights.pressesMade(presses)}</span>
      <Button
        icon={RotateCcw}
        label={controls.restart}
        disabled={!presses}
        onClick={() => attempt(session.restart())}
      />
    </>
  );
}

export function ChaseTools(): JSX.Element {
  const { chase: text } = words.value.lights;
  const last = chase.value?.input.presses.length ?? 0;
  const step = Math.min(chaseStep.value, last);
  const goTo = (next: number) => () => (chaseStep.value = next);
  return (
    <div class="row chase-steps">
      <Button icon={ChevronLeft} label={text.back} disabled={step === 0} onClick={goTo(step - 1)} />
      <input
        type="range"
        aria-label={text.slider}
        min={0}
        max={last}
        value={step}
        onInput={(event) => (chaseStep.value = event.currentTarget.valueAsNumber)}
      />
      <Button
        icon={ChevronRight}
        label={text.next}
        disabled={step === last}
        onClick={goTo(step + 1)}
      />
    </div>
  );
}
