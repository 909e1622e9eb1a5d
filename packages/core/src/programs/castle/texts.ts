import { marked, type Tell } from "../../authoring.ts";
import { counted, listed } from "../../text/wording.ts";
import type { CastleEvent } from "./events.ts";
import { type CastleSetup, exitAt } from "./state.ts";
import { exitsOf, itemName, type Room, roomOf, type World } from "./world/world.ts";

export const HELP = {
  room: [
    "Choose a way by its number, or by part of its name. Every move carries some risk.",
    "Type back to return to the room that you came from, or look to read this one again.",
    "Type inventory (or i) to see what you carry, or map to see where you have been.",
  ].join("\n"),
};

const VERDICTS: Record<Extract<CastleEvent, { type: "ended" }>["result"], string> = {
  treasure: "You found the treasure",
  exit: "You got out alive",
  doom: "You met your doom",
  death: "You died",
  quit: "You gave up",
};

export type CastleNarration =
  | Tell<"welcomed", { title: string }>
  | Tell<"arrived" | "looked", { room: string; again: boolean; name: string }>
  | Tell<"found", { item: string; name: string }>
  | Tell<"barred", { room: string; door: string }>
  | Tell<"listed", { items: string[] }>
  | Tell<"mapped" | "died">
  | Tell<"ended", Extract<CastleEvent, { type: "ended" }>>;

export function describe(event: CastleEvent, _seat: number, setup: CastleSetup): CastleNarration | null {
  const { world } = setup;
  switch (event.type) {
    case "welcomed":
      return { ...event, title: world.title, text: `${world.title}\nType help at any time.` };
    case "moved":
      return null;
    case "arrived":
    case "looked": {
      const room = roomOf(world, event.room);
      return {
        ...event,
        name: room.name,
        ...marked({ heading: room.name }, `\n${proseOf(room, event.again)}`),
      };
    }
    case "found": {
      const name = itemName(world, event.item);
      return { ...event, name, text: `You take ${name}.` };
    }
    case "barred":
      return { ...event, text: exitAt(setup, event)?.locked ?? "That way is locked." };
    case "listed": {
      const names = event.items.map((item) => itemName(world, item));
      return { ...event, text: `You carry ${listed(names, "and") || "nothing"}.` };
    }
    case "mapped":
      return { type: event.type, text: drawMap(world, event) };
    case "died":
      return { type: event.type, text: world.deaths[event.death ?? 0] ?? "Your luck runs out on the way." };
    case "ended":
      return { ...event, text: `${VERDICTS[event.result]} after ${counted(event.moves, "move")}.` };
  }
}

export function proseOf(room: Room, again: boolean): string {
  return again ? (room.again ?? room.text) : room.text;
}

function drawMap(
  world: World,
  { room: here, visited, locked }: Extract<CastleEvent, { type: "mapped" }>,
): string {
  const seen = new Set(visited);
  const lines = visited.flatMap((id) => {
    const room = roomOf(world, id);
    const doors = exitsOf(room).map(({ to }) => {
      const isLocked = locked.some((doorway) => doorway.room === id && doorway.door === to);
      return roomOf(world, to).name + (isLocked ? " (locked)" : seen.has(to) ? "" : " (unexplored)");
    });
    return [room.name + (id === here ? " (you are here)" : ""), `  to ${listed(doors, "and") || "nowhere"}`];
  });
  return lines.join("\n");
}
