import "./forms.css";
import type { LocatedProblem } from "@parlor/core/programs/castle/authoring";
import { applyEdit, type Edit, type Path, type Room, type World } from "@parlor/core/programs/castle/editing";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Checkbox } from "../../../../ui/checkbox.tsx";
import { Drawer } from "../../../../ui/drawer.tsx";
import { Notice } from "../../../../ui/notice.tsx";
import type { DraftEditor } from "../draft-editor.ts";
import { AddForm, Pick } from "./controls.tsx";
import { AddItem, DangerField, DeleteButton, optionsOf, Part, RemoveButton, TextField } from "./fields.tsx";
import { FormContext, nameOf, pathKey, useForm } from "./form-context.ts";
import { RoomForm } from "./room-form.tsx";

interface FormsProps {
  draftEditor: DraftEditor;
  world: World;
  problems: LocatedProblem[];
  room: Room;
  /** The part that was last asked for. A new array moves the focus there. */
  target: Path | undefined;
  goTo(path: Path): void;
  /** Shows another room, and leaves the focus where it is. */
  onChoose(id: string): void;
}

/** The form for the chosen room, and the one for the whole castle. */
export function Forms({ draftEditor, world, problems, room, target, goTo, onChoose }: FormsProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<{ text: string; message: string }>();

  function apply(edit: Edit): string | undefined {
    const { text } = draftEditor.state;
    const edited = applyEdit(text, edit);
    if (!edited.ok) return void setRefusal({ text, message: edited.error.message });
    draftEditor.edit(
      edited.value.text,
      edit.type === "set" && typeof edit.value !== "boolean" ? pathKey(edit.path) : undefined,
    );
    return edited.value.id;
  }

  useLayoutEffect(() => {
    if (!target) return;
    const elements = Array.from(root.current?.querySelectorAll<HTMLElement>("[data-path]") ?? []);
    // A path with no field of its own leads to the nearest part that holds it.
    const element = [...target, ""]
      .map((_, length) => elements.find(({ dataset }) => dataset.path === pathKey(target.slice(0, length))))
      .findLast(Boolean);
    for (let fold = element?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
      fold.open = true;
    element?.focus();
  }, [target]);

  return (
    <FormContext.Provider value={{ world, problems, apply, goTo, draftText: () => draftEditor.state.text }}>
      <div ref={root} class="forms stack">
        <div class="pinned">
          {refusal?.text === draftEditor.state.text && <Notice tone="error">{refusal.message}</Notice>}
        </div>
        <section class="card stack">
          <Pick label="Room" options={optionsOf(world.rooms)} value={room.id} onChange={onChoose} />
          <RoomForm key={room.id} room={room} />
        </section>
        <section class="card stack tight">
          <h2>The whole castle</h2>
          <CastleForm />
        </section>
      </div>
    </FormContext.Provider>
  );
}

/** What belongs to the whole castle. */
function CastleForm(): VNode {
  const { world, apply } = useForm();
  return (
    <Part path={[]} label="The whole castle">
      <TextField label="Title" path={["title"]} value={world.title} />
      <Pick
        label="The game starts in"
        options={optionsOf(world.rooms)}
        value={world.start}
        onChange={(value) => apply({ type: "set", path: ["start"], value })}
      />
      <Drawer summary={`Items and hidden facts (${world.items.length})`}>
        {world.items.map((item) => (
          <Part key={item.id} path={["items", item.id]} label={`Item: ${nameOf(item)}`}>
            <TextField label="The item's name" path={["items", item.id, "name"]} value={item.name} />
            <div class="row spread">
              <Checkbox
                label="A hidden fact"
                checked={item.hidden === true}
                onChange={(isHidden) => apply({ type: "setHidden", id: item.id, isHidden })}
              />
              <DeleteButton kind="items" part={item} />
            </div>
          </Part>
        ))}
        <AddItem />
      </Drawer>
      <Drawer summary={`Sudden death: ${world.danger}% a move`}>
        <DangerField label="Percent chance of death on each move" path={["danger"]} value={world.danger} />
        {world.deaths.map((text, index) => (
          <div key={index} class="field-and-button">
            <TextField label={`Death ${index + 1}`} path={["deaths", index]} value={text} isProse />
            <RemoveButton label={`death ${index + 1}`} path={["deaths", index]} />
          </div>
        ))}
        <AddForm
          summary="Add a way to die"
          label="What the player reads"
          button="Add the death"
          onAdd={(text) => apply({ type: "addDeath", text })}
        />
      </Drawer>
    </Part>
  );
}
