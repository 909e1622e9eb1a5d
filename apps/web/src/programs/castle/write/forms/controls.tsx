// Form controls that know nothing of the castle being edited.

import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useStoredText } from "../../../../storage/use-stored-text.ts";
import { Button } from "../../../../ui/button.tsx";
import { Field } from "../../../../ui/field.tsx";

interface PickProps<Value> {
  label: string;
  options: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange(value: Value): void;
}

export function Pick<Value extends string>({ label, options, value, onChange }: PickProps<Value>): VNode {
  const id = useId();
  return (
    <div class="labelled">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="field"
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface AddFormProps {
  /** As in "Add a room". */
  summary: string;
  /** Tells this form from others with its summary, so that its text is kept while another room is shown. */
  place?: string | undefined;
  label: string;
  button: string;
  onAdd(name: string): void;
  /** Further fields. */
  children?: ComponentChildren;
}

/** Asks for the name of something new. */
export function AddForm({ summary, place = "", label, button, onAdd, children }: AddFormProps): VNode {
  const [name, setName] = useStoredText(`castle:${summary}:${place}`);
  const [startsOpen] = useState(name !== "");

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const details = event.currentTarget.parentElement as HTMLDetailsElement;
    details.open = false;
    details.querySelector("summary")?.focus();
    setName("");
    onAdd(name.trim());
  }

  return (
    <details
      class="add"
      open={startsOpen || undefined}
      onToggle={({ currentTarget }) =>
        currentTarget.open && !name && currentTarget.querySelector("input")?.focus()
      }
    >
      <summary>{summary}</summary>
      <form class="well stack tight" onSubmit={submit}>
        <Field label={label} layout="labelled" required pattern=".*\S.*" value={name} onText={setName} />
        {children}
        <div class="row">
          <Button type="submit" variant="primary" label={button} />
        </div>
      </form>
    </details>
  );
}
