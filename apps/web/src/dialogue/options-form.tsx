import type { OptionsJsonSchema } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";

interface OptionsFormProps {
  schema: OptionsJsonSchema;
  /** Called with the options as text, as they would stand in a query. Blank ones are left out. */
  onStart(options: Record<string, string>): void;
  children?: ComponentChildren;
}

/** A field for each of a program's options, made from its schema. */
export function OptionsForm({ schema, onStart, children }: OptionsFormProps): VNode {
  const options = Object.entries(schema.properties);

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const texts = options.map(([name]) => [name, form.getAll(name).join()]);
    onStart(Object.fromEntries(texts.filter(([, text]) => text !== "")));
  }

  return (
    <form class="card stack" onSubmit={submit}>
      {options.map(([name, option]) => (
        <Field key={name} name={name} option={option} />
      ))}
      {children}
      <Button type="submit" variant="primary" label="Start" />
    </form>
  );
}

function Field({ name, option }: { name: string; option: OptionsJsonSchema["properties"][string] }): VNode {
  const { type, description, minimum, maximum } = option;
  const initial = String(option.default ?? "");
  const values = option.enum ?? option.items?.enum;
  if (values) {
    return (
      <fieldset class="row">
        <legend class="label">{description}</legend>
        {values.map((value) => (
          <label key={value} class="tick">
            <input
              type={option.enum ? "radio" : "checkbox"}
              name={name}
              value={value}
              defaultChecked={value === initial}
            />
            {value}
          </label>
        ))}
      </fieldset>
    );
  }

  const props = { class: "field", id: `option-${name}`, name, defaultValue: initial };
  return (
    <div class="stack tight">
      <label class="label" for={props.id}>
        {description} {type === "integer" && <span class="hint">({`${minimum} to ${maximum}`})</span>}
      </label>
      {option.contentMediaType ? (
        <textarea rows={4} {...props} />
      ) : type === "integer" ? (
        <input type="number" min={Number(minimum)} max={Number(maximum)} {...props} />
      ) : (
        <input placeholder={type === "array" ? "With commas between them" : undefined} {...props} />
      )}
    </div>
  );
}
