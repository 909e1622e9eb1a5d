import type { ComponentChildren, VNode } from "preact";

interface CheckboxProps {
  label: ComponentChildren;
  checked: boolean | undefined;
  required?: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked = false, required, onChange }: CheckboxProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        {...{ checked, required }}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
