import type { ComponentProps, VNode } from "preact";

/** The choice that leaves a setting to be worked out from the data. */
export const AUTOMATIC = { value: undefined, label: "Automatic" };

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

interface TextSettingProps extends Pick<ComponentProps<"input">, "inputMode" | "placeholder"> {
  label: string;
  text: string;
  onText: (text: string) => void;
  /** The page's one error is about this field. */
  isBad?: boolean;
  isFirst?: boolean;
}

export function TextSetting({ label, text, onText, isBad, isFirst, ...rest }: TextSettingProps): VNode {
  return (
    <label class="setting">
      <span class="eyebrow">{label}</span>
      <input
        {...rest}
        class="field"
        value={text}
        autocomplete="off"
        autocapitalize="off"
        aria-invalid={isBad}
        aria-describedby={isBad ? "entry-error" : undefined}
        data-next-focus={isFirst || undefined}
        onInput={(event) => onText(event.currentTarget.value)}
      />
    </label>
  );
}
