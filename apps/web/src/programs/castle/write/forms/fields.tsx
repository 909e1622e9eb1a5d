// Fields and buttons that show or edit one part of the castle.

import { type Path, referencesTo } from "@parlor/core/programs/castle/editing";
import { uniqueNames } from "@parlor/core/text";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "../../../../ui/button.tsx";
import { Checkbox } from "../../../../ui/checkbox.tsx";
import { Field } from "../../../../ui/field.tsx";
import { AddForm } from "./controls.tsx";
import { nameOf, pathKey, useForm } from "./form-context.ts";

/** A part of the castle, and what its field calls it. */
export interface PartProps {
  label: string;
  path: Path;
}

/** The problems that concern one field or part. */
export function ProblemsAt({ path, id }: { path: Path; id?: string }): VNode {
  const problems = useForm().problems.filter(
    (problem) => problem.path && pathKey(problem.path) === pathKey(path),
  );
  return (
    <div id={id} class="field-problems">
      {problems.map(({ severity, message }) => (
        <p class={severity}>{message}</p>
      ))}
    </div>
  );
}

/** A room, item, exit, action or conditional text, with its problems above its fields. */
export function Part({ path, label, children }: PartProps & { children: ComponentChildren }): VNode {
  return (
    <fieldset class="part stack tight" aria-label={label} data-path={pathKey(path)} tabIndex={-1}>
      <ProblemsAt path={path} />
      {children}
    </fieldset>
  );
}

interface TextFieldProps extends PartProps {
  value: string | undefined;
  /** It may run to paragraphs. */
  isProse?: boolean;
}

export function TextField({ label, path, value = "", isProse }: TextFieldProps): VNode {
  const { apply, draftText } = useForm();
  const id = useId();
  // Reading a world trims and fills in its texts, so what was typed stays on show until the draft next changes.
  const [typed, setTyped] = useState<{ text: string; draft: string }>();
  const props = {
    id,
    class: "field",
    value: typed?.draft === draftText() ? typed.text : value,
    translate: false,
    "data-path": pathKey(path),
    "aria-describedby": `${id}-problems`,
    onInput({ currentTarget: { value: text } }: { currentTarget: { value: string } }): void {
      apply({ type: "set", path, value: text });
      setTyped({ text, draft: draftText() });
    },
  };

  return (
    <div class="labelled">
      <label class="label" for={id}>
        {label}
      </label>
      {isProse ? <textarea rows={3} {...props} /> : <input autocomplete="off" {...props} />}
      <ProblemsAt path={path} id={`${id}-problems`} />
    </div>
  );
}

interface DangerFieldProps extends PartProps {
  value: number | undefined;
  fallback?: number;
}

/** A chance of death. Left blank, it is `fallback`. */
export function DangerField({ label, path, value, fallback }: DangerFieldProps): VNode {
  const { apply } = useForm();
  const [isBlank, setBlank] = useState(false);

  function change(text: string): void {
    const percent = text === "" ? undefined : Math.min(Math.max(Math.round(Number(text)), 0), 100);
    setBlank(percent === undefined);
    apply({ type: "set", path, value: percent });
  }

  return (
    <div class="labelled">
      <Field
        label={label}
        layout="labelled"
        class="field percent"
        min={0}
        max={100}
        value={isBlank ? "" : (value ?? "")}
        placeholder={String(fallback ?? value)}
        data-path={pathKey(path)}
        onText={change}
        onBlur={() => setBlank(false)}
      />
      <ProblemsAt path={path} />
    </div>
  );
}

/** Rooms or items as options. Those with one name are numbered. */
export function optionsOf(parts: readonly { id: string; name: string }[]): [id: string, label: string][] {
  const unique = uniqueNames();
  return parts.map((part) => [part.id, unique(nameOf(part))]);
}

export function RemoveButton({ label, path }: PartProps): VNode {
  const { apply, goTo } = useForm();

  function remove(): void {
    apply({ type: "remove", path });
    goTo(path[0] === "rooms" ? path.slice(0, 2) : []);
  }

  return <Button variant="quiet" label="Remove" aria-label={`Remove ${label}`} onClick={remove} />;
}

/** Makes an item or a hidden fact, and adds it to the list at `path`, if there is one. */
export function AddItem({ path }: { path?: Path }): VNode {
  const { apply } = useForm();
  const [isHidden, setHidden] = useState(false);

  function add(name: string): void {
    apply({ type: "addItem", name, isHidden, path });
    setHidden(false);
  }

  return (
    <AddForm
      summary="New item"
      place={path?.join()}
      label="Its name, as in “a rusty key”"
      button="Make the item"
      onAdd={add}
    >
      <Checkbox
        label="A hidden fact, such as “the gate is open”, which players never see"
        checked={isHidden}
        onChange={setHidden}
      />
    </AddForm>
  );
}

interface ItemsFieldProps extends PartProps {
  value: string | string[] | undefined;
}

/** A tick for each item that there is, and a way to make another. */
export function ItemsField({ label, path, value = [] }: ItemsFieldProps): VNode {
  const { world, apply } = useForm();
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="ticks">
        {optionsOf(world.items).map(([item, name]) => (
          <Checkbox
            key={item}
            label={name}
            checked={[value].flat().includes(item)}
            onChange={(isListed) => apply({ type: "toggleItem", path, item, isListed })}
          />
        ))}
      </div>
      <AddItem path={path} />
    </fieldset>
  );
}

const UNDO_NOTE = "Undo brings it back, until you reload, close this tab or open another draft.";

/** Deletes a room or an item, after showing what refers to it. */
export function DeleteButton({
  kind,
  part,
}: {
  kind: "rooms" | "items";
  part: { id: string; name: string };
}): VNode {
  const { world, apply, goTo } = useForm();

  function remove(): void {
    const references = referencesTo(world, kind, part.id).map(({ text }) => `\n• ${text}`);
    const effect = references.length > 0 ? references.join("") : "Nothing refers to it.";
    const isStart = kind === "rooms" && part.id === world.start;
    // The start room cannot be deleted, and the edit's refusal says so.
    if (!isStart && !confirm(`Delete “${nameOf(part)}”? ${effect}\n\n${UNDO_NOTE}`)) return;
    if (apply({ type: "delete", kind, id: part.id }) !== undefined)
      goTo(kind === "rooms" ? ["rooms", world.start] : []);
  }

  return (
    <Button variant="quiet" aria-label={`Delete ${nameOf(part)}`} onClick={remove}>
      Delete{kind === "rooms" && " this room"}
    </Button>
  );
}
