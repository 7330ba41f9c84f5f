import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useUniqueId } from "./useUniqueId";

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  kind?: "primary" | "quiet" | "icon";
  /** It stays focusable, so that the keyboard's place is not lost when it turns off. */
  disabled?: boolean;
  pressed?: boolean;
  /** Gives it a primary button's colour, and leaves its size alone. */
  isUrged?: boolean;
  onClick: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon: Icon, kind } = props;
  return (
    <button
      type="button"
      class={`button ${kind ?? ""} ${props.isUrged ? "primary" : ""}`}
      title={kind === "icon" ? label : undefined}
      aria-disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={props.disabled ? undefined : props.onClick}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      <span class={kind === "icon" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon }): JSX.Element {
  return <Button {...props} kind="icon" />;
}

interface ChoiceProps<T extends string> {
  label: string;
  options: readonly T[];
  names: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

interface SegmentsProps<T extends string> extends ChoiceProps<T> {
  class?: string;
  icon?: (option: T) => ComponentChildren;
  /** Whether the icons stand alone, with the names as tooltips. */
  iconsOnly?: boolean;
}

/** A few choices side by side. They are real radio buttons, with the keys that those have. */
export function Segments<T extends string>(props: SegmentsProps<T>): JSX.Element {
  const name = useUniqueId();
  return (
    <div class={`segments ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {props.options.map((option) => (
        <label key={option} title={props.iconsOnly ? props.names[option] : undefined}>
          <input
            type="radio"
            name={name}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {props.icon?.(option)}
          <span class={props.iconsOnly ? "unseen" : undefined}>{props.names[option]}</span>
        </label>
      ))}
    </div>
  );
}

/** `unlisted` is the option that stands for a state which cannot be chosen, only arrived at. */
export function Select<T extends string>(props: ChoiceProps<T> & { unlisted?: T }): JSX.Element {
  const id = useUniqueId();
  const options = props.options.filter((one) => one !== props.unlisted || one === props.value);
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {props.names[option]}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Hears of the text once the user leaves the field or presses Enter. */
  onChange: (value: string) => void;
}

export function TextField({ label, value, placeholder, onChange }: TextProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Not a `value` attribute, which would wipe a half-composed syllable whenever the page is drawn.
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        autocapitalize="off"
        spellcheck={false}
        placeholder={placeholder}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Checkbox(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** Whether the page began with the three columns of `layout.css`, which have room to spare. */
const IS_WIDE = matchMedia("(min-width: 1200px)").matches;

/** A card that folds away. */
export function Folder(props: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setIsOpen] = useState(IS_WIDE);
  return (
    <details
      class="card folder"
      open={isOpen}
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
    >
      <summary>
        <h2>{props.title}</h2>
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
