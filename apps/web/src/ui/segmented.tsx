import "./segmented.css";
import type { VNode } from "preact";

interface SegmentedProps<Value> {
  legend: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice of one among a few, all in view. */
export function Segmented<Value>({ legend, options, value, onChange }: SegmentedProps<Value>): VNode {
  return (
    <fieldset>
      <legend class="eyebrow">{legend}</legend>
      <div class="segments">
        {options.map((option) => (
          <label class="segment" key={option.label}>
            <input
              type="radio"
              name={legend}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
