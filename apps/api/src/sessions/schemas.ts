import { MARK_KINDS, PROMPT_KINDS, TONES, type Update } from "@parlor/core/engine";
import type { Invite, ProgramListing, SessionRequest, TakenSeat } from "@parlor/core/protocol";
import * as z from "zod";
import { matching } from "../http/matching.ts";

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
  verbatim: z.boolean().optional().describe("Any text is an answer here, even help and quit"),
});

const eventSchema = z.looseObject({
  turn: z.int(),
  type: z.string(),
  text: z.string(),
  marks: z
    .array(z.object({ kind: z.enum(MARK_KINDS), start: z.int(), end: z.int() }))
    .readonly()
    .optional()
    .describe("Spans of the text to style, in UTF-16 units"),
});

const cellSchema = z.object({
  text: z.string(),
  label: z.string().optional().describe("For a screen reader"),
  tone: z.enum(TONES).optional(),
  choice: z.string().optional().describe("What choosing the cell sends, if the prompt offers it"),
});

const sceneSchema = z.object({
  rows: z.array(z.array(cellSchema).readonly()).readonly(),
  facts: z
    .array(z.object({ label: z.string(), value: z.union([z.string(), z.number()]) }))
    .readonly()
    .optional(),
});

export const updateSchema = matching<Update>()(
  z
    .object({
      program: z.string(),
      seat: z.int(),
      turn: z.int().describe("The last turn included"),
      events: z.array(eventSchema),
      view: z.unknown().nonoptional().describe("What this seat may see"),
      scene: sceneSchema.optional().describe("Only for a program that has one"),
      prompt: promptSchema.nullable().describe("Null while waiting for another seat, and at the end"),
      outcome: z.looseObject({ result: z.string() }).nullable().describe("Null until the end"),
      more: z.literal(true).optional().describe("Set on a page of history that is not the last"),
    })
    .meta({ id: "Update" }),
);

export const takenSeatSchema = matching<TakenSeat>()(
  z.object({
    id: z.string(),
    token: z.string().describe("The seat's secret"),
    update: updateSchema,
  }),
);

export const inviteSchema = matching<Invite>()(
  z.object({
    code: z.string(),
    url: z.string(),
    reachable: z.boolean().describe("False when the link works only on the server's own machine"),
  }),
);

export const programSchema = matching<ProgramListing>()(
  z.object({
    id: z.string(),
    kind: z.enum(["game", "calculator"]),
    title: z.string(),
    summary: z.string(),
    options: z.record(z.string(), z.unknown()).describe("A JSON Schema"),
  }),
);

export const sessionRequestSchema = matching<SessionRequest>()(
  z
    .strictObject({
      program: z.string(),
      options: z.record(z.string(), z.unknown()).optional(),
      seed: z.string().optional().describe("The same seed, options and inputs give the same updates"),
    })
    .meta({ id: "SessionRequest" }),
);

export const cursorSchema = z
  .string()
  .regex(/^(-1|\d{1,15})$/, "expected the number of a turn")
  .optional()
  .describe("The last turn already seen");

export const standingQuerySchema = z.object({
  standing: z
    .enum(["true", "false"])
    .optional()
    .describe(
      "Adds events named standing, at the start and at each change: " +
        "{ awaitingGuest, class: { title, open, renamed } or null }, and with more than two seats table: { seats, awaited }. In a rematch, absent lists the seats that have not taken it. A student's stream then outlasts the quiz",
    ),
  rematch: z
    .enum(["true", "false"])
    .optional()
    .describe(
      "Keeps the stream open after the end, until an event named rematch says that someone has asked for one",
    ),
});

export const inputSchema = z
  .strictObject({
    text: z.string().describe("What a person would type"),
    prompt: z.int().min(0).optional().describe("The id of the prompt being answered. It makes a retry safe"),
  })
  .meta({ example: { text: "rock", prompt: 0 } });
