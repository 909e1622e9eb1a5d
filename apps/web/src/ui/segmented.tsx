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

interface TabsProps {
  label: string;
  tabs: readonly { label: string; href: string; isCurrent: boolean }[];
}

/** Links to related screens. The current one is marked, and is not a link. */
export function Tabs({ label, tabs }: TabsProps): VNode {
  return (
    <nav class="segments" aria-label={label}>
      {tabs.map(({ label, href, isCurrent }) => (
        <a key={label} class="segment" href={isCurrent ? undefined : href} aria-current={isCurrent}>
          {label}
        </a>
      ))}
    </nav>
  );
}
