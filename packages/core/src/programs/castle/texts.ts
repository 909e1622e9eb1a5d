import { counted, listed, marked, type NarrationOf } from "../../authoring.ts";
import type { CastleEvent, CastleEventOf } from "./events.ts";
import { explored, mapInWords } from "./map.ts";
import type { CastleSetup } from "./state.ts";
import { displayName } from "./words.ts";
import { proseOf } from "./world/rules.ts";
import {
  type Action,
  actionsOf,
  itemOf,
  roomOf,
  type Variant,
  variantsOf,
  type World,
} from "./world/world.ts";

export const HELP = {
  room: [
    "Choose by number, or by part of a name. Every move carries some risk, but doing things in a room has none.",
    "Type back to return to the room that you came from, or look to read this one again.",
    "Type inventory (or i) to see what you carry, or map to see where you have been.",
  ].join("\n"),
};

const VERDICTS: Record<CastleEventOf<"ended">["result"], string> = {
  treasure: "You found the treasure",
  exit: "You got out alive",
  doom: "You met your doom",
  death: "You died",
  quit: "You gave up",
};

export type CastleNarration =
  | NarrationOf<"welcomed", { title: string }>
  | NarrationOf<"retraced", { moves: number; items: string[] }>
  | NarrationOf<"arrived" | "looked", { room: string; again: boolean; name: string }>
  | NarrationOf<"acted", { room: string; action: string }>
  | NarrationOf<"found" | "spent", { item: string; name: string }>
  | NarrationOf<"barred", { room: string; door: string }>
  | NarrationOf<"listed", { items: string[] }>
  | NarrationOf<"mapped" | "died">
  | NarrationOf<
      "ended",
      { result: "treasure" | "exit" | "doom" | "death" | "quit"; room: string; moves: number }
    >;

export function describe(event: CastleEvent, _seat: number, { world }: CastleSetup): CastleNarration | null {
  switch (event.type) {
    case "welcomed": {
      const title = displayName(world.title);
      return { ...event, title, text: `${title}\nType help at any time.` };
    }
    case "retraced":
      return {
        ...event,
        text: `You begin ${counted(event.moves, "move")} in. ${carrying(world, event.items)}`,
      };
    case "moved":
      return null;
    case "arrived":
    case "looked": {
      const { type, room, again } = event;
      const name = displayName(roomOf(world, room).name);
      return { type, room, again, name, ...marked({ heading: name }, `\n${textOf(world, event)}`) };
    }
    case "acted": {
      const { text } = actionsOf(roomOf(world, event.room)).find(({ id }) => id === event.action) as Action;
      return { ...event, text: text ?? "Done." };
    }
    case "found":
    case "spent": {
      const name = itemName(world, event.item);
      return { ...event, name, text: `You ${event.type === "found" ? "take" : "no longer have"} ${name}.` };
    }
    case "barred": {
      const exit = roomOf(world, event.room).exits.find(({ to }) => to === event.door);
      return { ...event, text: exit?.locked ?? "That way is locked." };
    }
    case "listed":
      return { ...event, text: carrying(world, event.items) };
    case "mapped": {
      const { room: here, locked, held = 0 } = event;
      const visited = event.visited.map((room) => ({ room, from: null }));
      return { type: event.type, text: mapInWords(explored(world, { visited, locked, held }), here) };
    }
    case "died":
      return { type: event.type, text: world.deaths[event.death ?? 0] ?? "Your luck runs out on the way." };
    case "ended": {
      const { ending, closing } = roomOf(world, event.room);
      const stock = `${VERDICTS[event.result]} after ${counted(event.moves, "move")}.`;
      return { ...event, text: (ending && closing) ?? stock };
    }
  }
}

export function textOf(
  world: World,
  { room, again, variant = 0 }: Omit<CastleEventOf<"looked">, "type">,
): string {
  return (variantsOf(proseOf(roomOf(world, room), again))[variant] as Variant).text;
}

export function itemName(world: World, id: string): string {
  return displayName(itemOf(world, id).name);
}

function carrying(world: World, items: readonly string[]): string {
  const names = items.map((item) => itemName(world, item));
  return `You carry ${listed(names, "and") || "nothing"}.`;
}
