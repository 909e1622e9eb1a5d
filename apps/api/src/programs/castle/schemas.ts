import type { CastleNarration, CastleView } from "@parlor/core/programs/castle";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

const room = z.string().describe("A room's id");
const ids = z.array(z.string());
const visit = z.object({ room, again: z.boolean(), name: z.string() });
const item = z.object({ item: z.string(), name: z.string() });

const mapRoom = z.object({
  id: room,
  name: z.string(),
  visited: z.boolean(),
  from: room.nullable().describe("The room from which it was first entered or seen"),
  exits: ids.describe("The rooms on its doors. Empty until it is visited"),
  locked: ids.describe("Those of its exits that were tried, and are still locked"),
});

const view = matching<CastleView>()(
  z.object({
    title: z.string(),
    custom: z.boolean().describe("The castle came from a player's file or link"),
    room,
    name: z.string(),
    text: z.string(),
    items: ids.describe("What is carried"),
    itemNames: z.array(z.string()),
    actions: ids.describe("The values of the prompt's choices that are actions, and not exits"),
    moves: z.int(),
    map: z.array(mapRoom),
    endings: z.array(z.int()).describe("An opaque number for each of the castle's endings"),
  }),
);

const events = matching<EventData<CastleNarration>>()(
  z.object({
    welcomed: z.object({ title: z.string() }),
    retraced: z.object({ moves: z.int(), items: ids }),
    arrived: visit,
    looked: visit,
    acted: z.object({ room, action: z.string() }),
    found: item,
    spent: item,
    barred: z.object({ room, door: z.string() }),
    listed: z.object({ items: ids }),
    mapped: z.object({}),
    died: z.object({}),
    ended: z.object({ result: z.enum(["treasure", "exit", "doom", "death", "quit"]), room, moves: z.int() }),
  }),
);

export const castle: ProgramSchemas = { view, events };
