import { Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tell } from "../state/notice";
import { clamp } from "../model/sheet";
import { IconButton } from "./controls";
import { words } from "./words";
import { useUniqueId } from "./useUniqueId";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number, typed or stepped. What is typed counts once it is confirmed. */
export function NumberField({ label, value, least, most, onChange }: Props): JSX.Element {
  const id = useUniqueId();
  const input = useRef<HTMLInputElement>(null);
  // Not a `value` attribute, which would wipe half-typed digits whenever the page is drawn.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);

  function confirm(field: HTMLInputElement): void {
    const typed = field.valueAsNumber;
    const next = Number.isNaN(typed) ? value : clamp(Math.round(typed), least, most);
    // The new value comes back from above, unless the change is refused.
    field.valueAsNumber = value;
    if (next !== value) onChange(next);
    if (next !== typed) tell((words) => words.controls.range(least, most));
  }

  const { less, more } = words.value.controls;
  const step = (by: number) => () => onChange(value + by);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton icon={Minus} label={less(label)} disabled={value <= least} onClick={step(-1)} />
        <input
          id={id}
          ref={input}
          type="number"
          inputMode={least < 0 ? undefined : "numeric"}
          min={least}
          max={most}
          onChange={(event) => confirm(event.currentTarget)}
        />
        <IconButton icon={Plus} label={more(label)} disabled={value >= most} onClick={step(1)} />
      </div>
    </div>
  );
}
