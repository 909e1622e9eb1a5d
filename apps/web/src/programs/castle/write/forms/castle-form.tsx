import type { VNode } from "preact";
import { Checkbox } from "../../../../ui/checkbox.tsx";
import { Drawer } from "../../../../ui/drawer.tsx";
import { AddForm, Pick } from "./controls.tsx";
import { AddItem, DangerField, DeleteButton, optionsOf, Part, RemoveButton, TextField } from "./fields.tsx";
import { nameOf, useForm } from "./form-context.ts";

/** What belongs to the whole castle. */
export function CastleForm(): VNode {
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
