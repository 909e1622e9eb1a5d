import type { ComponentChildren, ComponentProps, VNode } from "preact";

type Attribute = "class" | "value" | "placeholder" | "required" | "pattern" | "min" | "max" | "onBlur";

interface FieldProps extends Pick<ComponentProps<"input">, Attribute> {
  label: ComponentChildren;
  hint?: string;
  /** The CSS class that spaces the label and its input. */
  layout?: string;
  onText(text: string): void;
}

/** An input under its label. With a `max`, it takes a number. */
export function Field({ label, hint, layout = "stack tight", onText, ...rest }: FieldProps): VNode {
  return (
    <label class={layout}>
      <span class="label">{label}</span>
      <input
        class="field"
        autocomplete="off"
        {...(rest.max === undefined ? { type: "text" } : { type: "number" })}
        {...rest}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}
