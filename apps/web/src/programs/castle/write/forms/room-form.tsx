import { type Room, variantsOf } from "@parlor/core/programs/castle/editing";
import type { VNode } from "preact";
import { Button } from "../../../../ui/button.tsx";
import { Drawer } from "../../../../ui/drawer.tsx";
import { Actions, ENDING_OPTIONS, Exits } from "./choices.tsx";
import { Pick } from "./controls.tsx";
import {
  DangerField,
  DeleteButton,
  ItemsField,
  Part,
  type PartProps,
  ProblemsAt,
  RemoveButton,
  TextField,
} from "./fields.tsx";
import { nameOf, useForm } from "./form-context.ts";

export function RoomForm({ room }: { room: Room }): VNode {
  const { world, apply } = useForm();
  const path = ["rooms", room.id];
  const isConditional = [room.text, room.again ?? ""].some((prose) => variantsOf(prose).length > 1);

  return (
    <Part path={path} label={`Room: ${nameOf(room)}`}>
      <TextField label="Name" path={[...path, "name"]} value={room.name} />
      <UsualText label="What the player reads" path={[...path, "text"]} prose={room.text} />
      <Pick
        label="Does this room end the game?"
        options={ENDING_OPTIONS}
        value={room.ending ?? ""}
        onChange={(ending) => apply({ type: "set", path: [...path, "ending"], value: ending || undefined })}
      />
      {(room.ending || room.closing) && (
        <TextField
          label="A last line, in place of the usual one"
          path={[...path, "closing"]}
          value={room.closing}
        />
      )}
      {(!room.ending || room.exits.length > 0) && <Exits room={room} />}
      {!room.ending && (
        <ItemsField label="The player finds here" path={[...path, "finds"]} value={room.finds} />
      )}
      {(!room.ending || room.actions?.[0]) && <Actions room={room} />}
      <Drawer summary={`Texts that change${isConditional || room.again ? " (some)" : ""}`}>
        <ConditionalTexts label="on arriving" path={[...path, "text"]} prose={room.text} />
        <UsualText
          label="What the player reads on later visits"
          path={[...path, "again"]}
          prose={room.again ?? ""}
        />
        {room.again && (
          <ConditionalTexts label="on later visits" path={[...path, "again"]} prose={room.again} />
        )}
      </Drawer>
      <Drawer summary={`Danger: ${room.danger ?? world.danger}%`}>
        <DangerField
          label="Percent chance of death on the way into this room"
          path={[...path, "danger"]}
          value={room.danger}
          fallback={world.danger}
        />
      </Drawer>
      <div class="row">
        <DeleteButton kind="rooms" part={room} />
      </div>
    </Part>
  );
}

interface ProseProps extends PartProps {
  prose: Room["text"];
}

/** The text that is read when no condition fits, which is the last. */
function UsualText({ label, path, prose }: ProseProps): VNode {
  const variants = variantsOf(prose);
  const last = [...path, variants.length - 1];
  return (
    <>
      <TextField
        label={label}
        path={typeof prose === "string" ? path : [...last, "text"]}
        value={variants.at(-1)?.text}
        isProse
      />
      {typeof prose !== "string" && [last, path].map((each) => <ProblemsAt path={each} />)}
    </>
  );
}

function ConditionalTexts({ label, path, prose }: ProseProps): VNode {
  const { apply, goTo } = useForm();
  const variants = variantsOf(prose).slice(0, -1);

  function add(): void {
    apply({ type: "addVariant", path });
    goTo([...path, variants.length, "text"]);
  }

  return (
    <>
      {variants.length > 1 && <p class="hint">The player reads the first of these that fits.</p>}
      {variants.map((variant, index) => (
        <Part key={index} path={[...path, index]} label={`Text ${index + 1} ${label}`}>
          <TextField
            label={`Read instead, ${label}`}
            path={[...path, index, "text"]}
            value={variant.text}
            isProse
          />
          <ItemsField label="If the player has all of" path={[...path, index, "if"]} value={variant.if} />
          <ItemsField label="And has none of" path={[...path, index, "unless"]} value={variant.unless} />
          <div class="row">
            {index > 0 && (
              <Button
                variant="quiet"
                label="Move up"
                onClick={() => apply({ type: "moveUp", path: [...path, index] })}
              />
            )}
            <RemoveButton label={`text ${index + 1} ${label}`} path={[...path, index]} />
          </div>
        </Part>
      ))}
      <div class="row">
        <Button onClick={add}>Add a text that depends on items, {label}</Button>
      </div>
    </>
  );
}
