import { z } from "@hono/zod-openapi";
import { PROMPT_KINDS } from "@parlor/core/engine/update.ts";

const choiceSchema = z.object({
  value: z.string().describe("What a button or a bot sends"),
  label: z.string(),
  key: z.string().optional().describe("A shorter thing to type"),
});

const promptSchema = z.object({
  id: z.int().describe("Counts this seat's accepted inputs"),
  name: z.string(),
  kind: z.enum(PROMPT_KINDS),
  text: z.string(),
  choices: z.array(choiceSchema).readonly().optional(),
  secret: z.boolean().optional().describe("Asks a front end not to show the answer"),
});

export const updateSchema = z
  .object({
    program: z.string(),
    seat: z.int(),
    turn: z.int().describe("The last turn included"),
    events: z.array(z.looseObject({ turn: z.int(), type: z.string(), text: z.string() })),
    view: z.unknown().nonoptional().describe("What this seat may see. Each program has its own shape"),
    prompt: promptSchema.nullable().describe("Null while waiting for the other seat, and at the end"),
    outcome: z.looseObject({ result: z.string() }).nullable().describe("Null until the end"),
    more: z.literal(true).optional().describe("Set on a page of history that is not the last"),
  })
  .openapi("Update");

export const takenSeatSchema = z.object({
  id: z.string(),
  token: z.string().describe("The seat's secret"),
  update: updateSchema,
});

export const inviteSchema = z.object({
  code: z.string(),
  url: z.string(),
  reachable: z.boolean().describe("False when the link works only on the server's own machine"),
});
