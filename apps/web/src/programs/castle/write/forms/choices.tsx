import type { Action, Ending, Exit, Path, Room } from "@parlor/core/programs/castle/editing";
import type { VNode } from "preact";
import { useReducer, useState } from "preact/hooks";
import { Button } from "../../../../ui/button.tsx";
import { Checkbox } from "../../../../ui/checkbox.tsx";
import { Drawer } from "../../../../ui/drawer.tsx";
import { ENDING_KINDS } from "../../endings.tsx";
import { AddForm, Pick } from "./controls.tsx";
import { ItemsField, optionsOf, Part, ProblemsAt, RemoveButton, TextField } from "./fields.tsx";
import { nameOf, useForm } from "./form-context.ts";

export const ENDING_OPTIONS = [
  ["", "No"],
  ...[...ENDING_KINDS].map(([kind, label]) => [kind, `Yes: ${label.toLowerCase()}`]),
] as [Ending | "", string][];

const BARRIERS = [
  ["locked", "Finds it locked"],
  ["otherwise", "Ends up in another room"],
  ["hidden", "Does not see this exit"],
] as const;

export function Exits({ room }: { room: Room }): VNode {
  const { world, apply, goTo } = useForm();
  const [hasWayBack, setWayBack] = useState(true);
  const [ending, setEnding] = useState<Ending | "">("");
  const [target, setTarget] = useState("");
  const rooms = optionsOf(world.rooms);
  const unjoined = rooms.filter(([id]) => id !== room.id && !room.exits.some(({ to }) => to === id));

  function addRoom(name: string): void {
    const id = apply({ type: "addRoom", name, from: room.id, hasWayBack, ending: ending || undefined });
    if (id) goTo(["rooms", id, "text"]);
  }

  function addExit(): void {
    const [to = ""] = unjoined.find(([id]) => id === target) ?? unjoined[0] ?? [];
    apply({ type: "addExit", from: room.id, to });
    goTo(["rooms", room.id, "exits", room.exits.length]);
  }

  return (
    <section class="stack tight">
      <h3>Exits</h3>
      {room.exits.map((exit, index) => (
        <ExitForm key={exit.to} exit={exit} path={["rooms", room.id, "exits", index]} rooms={rooms} />
      ))}
      <AddForm
        summary="Add a room"
        place={room.id}
        label="The new room's name"
        button="Add the room"
        onAdd={addRoom}
      >
        <Pick
          label="Does the new room end the game?"
          options={ENDING_OPTIONS}
          value={ending}
          onChange={(kind) => setEnding(kind)}
        />
        {!ending && (
          <Checkbox label={`With a way back to ${nameOf(room)}`} checked={hasWayBack} onChange={setWayBack} />
        )}
      </AddForm>
      {unjoined[0] && (
        <details class="add">
          <summary>Add an exit to a room that exists</summary>
          <div class="well field-and-button">
            <Pick
              label="Leads to"
              options={unjoined}
              value={unjoined.some(([id]) => id === target) ? target : unjoined[0][0]}
              onChange={setTarget}
            />
            <Button variant="primary" label="Add the exit" onClick={addExit} />
          </div>
        </details>
      )}
    </section>
  );
}

function ExitForm({ exit, path, rooms }: { exit: Exit; path: Path; rooms: [string, string][] }): VNode {
  const { apply, goTo } = useForm();
  const name = rooms.find(([id]) => id === exit.to)?.[1] ?? "";
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const isLocked = Boolean(exit.needs || exit.spends);
  const barrier = exit.hidden ? "hidden" : exit.otherwise ? "otherwise" : "locked";

  function setBarrier(kind: typeof barrier): void {
    const barriers = {
      locked: { locked: "" },
      otherwise: { otherwise: path[1] as string },
      hidden: { hidden: true as const },
    };
    // Redrawing puts the list back to the choice that stands.
    if (exit.locked && !confirm(`Discard what the player reads at this lock?\n“${exit.locked}”`)) redraw();
    else apply({ type: "setBarrier", path, barrier: barriers[kind] });
  }

  return (
    <Part path={path} label={`Exit to ${name}`}>
      <div class="row spread">
        <button type="button" class="room-link link-button" onClick={() => goTo(["rooms", exit.to])}>
          To {name}
        </button>
        <RemoveButton label={`the exit to ${name}`} path={path} />
      </div>
      <Drawer summary={isLocked ? "Locked: items and wording" : "Lock it, or reword it"}>
        <Terms way={exit} path={path} />
        {isLocked && (
          <>
            <Pick
              label="A player without the items"
              options={BARRIERS}
              value={barrier}
              onChange={setBarrier}
            />
            {barrier === "locked" && (
              <TextField
                label="What that player reads"
                path={[...path, "locked"]}
                value={exit.locked}
                isProse
              />
            )}
            {exit.otherwise && (
              <Pick
                label="The other room"
                options={rooms}
                value={exit.otherwise}
                onChange={(otherwise) => apply({ type: "setBarrier", path, barrier: { otherwise } })}
              />
            )}
          </>
        )}
        <TextField
          label="What the player is offered, in place of the room's name"
          path={[...path, "label"]}
          value={exit.label}
        />
      </Drawer>
    </Part>
  );
}

export function Actions({ room }: { room: Room }): VNode {
  const { apply, goTo } = useForm();
  const { actions = [] } = room;
  const path = ["rooms", room.id, "actions"];

  function add(label: string): void {
    const id = apply({ type: "addAction", room: room.id, label });
    if (id) goTo([...path, id, "text"]);
  }

  return (
    <Drawer summary={`Things to do here${actions.length > 0 ? ` (${actions.length})` : ""}`}>
      <ProblemsAt path={path} />
      {actions.map((action) => (
        <Part key={action.id} path={[...path, action.id]} label={`Action: ${action.label}`}>
          <TextField
            label="What the player is offered"
            path={[...path, action.id, "label"]}
            value={action.label}
          />
          <TextField
            label="What the player reads on doing it"
            path={[...path, action.id, "text"]}
            value={action.text}
            isProse
          />
          <Terms way={action} path={[...path, action.id]} />
          <div class="row">
            <RemoveButton label={`the action ${action.label}`} path={[...path, action.id]} />
          </div>
        </Part>
      ))}
      <AddForm
        summary="Add an action"
        place={room.id}
        label="What the player is offered, as in “Pull the lever”"
        button="Add the action"
        onAdd={add}
      />
    </Drawer>
  );
}

function Terms({ way, path }: { way: Exit | Action; path: Path }): VNode {
  return (
    <>
      <ItemsField label="It needs" path={[...path, "needs"]} value={way.needs} />
      <Drawer summary={`Items that it uses up or gives${way.spends || way.gives ? " (some)" : ""}`}>
        <ItemsField label="It needs, and uses up" path={[...path, "spends"]} value={way.spends} />
        <ItemsField label="It gives" path={[...path, "gives"]} value={way.gives} />
      </Drawer>
    </>
  );
}
