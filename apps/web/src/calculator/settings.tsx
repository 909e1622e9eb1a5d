import type { VNode } from "preact";

interface SelectProps<Value> {
  label: string;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, choices, value, onChange }: SelectProps<Value>): VNode {
  return (
    <label class="setting">
      <span class="eyebrow">{label}</span>
      <select
        class="field"
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value as Value)}
      >
        {choices.map((choice, index) => (
          <option key={choice.label} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
