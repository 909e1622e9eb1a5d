import { type Narration, optionsJsonSchema, type Registry } from "@parlor/core/engine";
import * as z from "zod";

/** What a program sends, for the OpenAPI document. */
export interface ProgramSchemas {
  view: z.ZodType;
  /** The data of each type of event, beside its text. */
  events: z.ZodObject<Record<string, z.ZodObject>>;
}

/** A program's narrations in the shape of `ProgramSchemas.events`. */
export type EventData<TNarration extends Narration> = {
  [Each in TNarration as Each["type"]]: {
    [Key in keyof Each as Key extends "type" | "text" | "marks" ? never : Key]: Each[Key];
  };
};

const ENGINE_EVENTS = { helped: z.object({}), quit: z.object({}) };

/** The components that describe each program that has schemas: `QuizOptions`, `QuizView`, `QuizEvent`, `QuizUpdate`. */
export async function programComponents(
  programs: Registry,
  schemas: ReadonlyMap<string, ProgramSchemas>,
): Promise<Record<string, object>> {
  const components: Record<string, object> = {};
  for (const { id, title, load } of programs.entries) {
    const described = schemas.get(id);
    if (!described) continue;

    const name = id.replace(/^./, (initial) => initial.toUpperCase());
    const reference = (part: string): object => ({ $ref: `#/components/schemas/${part}` });
    const events = Object.entries({ ...described.events.shape, ...ENGINE_EVENTS }).map(([type, data]) =>
      z
        .object({ turn: z.int(), type: z.literal(type), text: z.string(), ...data.shape })
        .meta({ title: type }),
    );
    const update = {
      program: { const: id },
      view: { anyOf: [reference(`${name}View`), { type: "null" }] },
      events: { type: "array", items: reference(`${name}Event`) },
    };

    components[`${name}Options`] = withoutDialect(optionsJsonSchema(await load()));
    components[`${name}View`] = toJsonSchema(described.view);
    components[`${name}Event`] = { oneOf: events.map(toJsonSchema) };
    components[`${name}Update`] = {
      description: `An update from ${title}`,
      allOf: [reference("Update"), { type: "object", properties: update }],
    };
  }
  return components;
}

/** Read as input, an object allows more fields, as a later release may add some. */
function toJsonSchema(schema: z.ZodType): object {
  return withoutDialect(
    z.toJSONSchema(schema, { io: "input", override: ({ jsonSchema }) => dropSafeRange(jsonSchema) }),
  );
}

function dropSafeRange(schema: { minimum?: number; maximum?: number }): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
}

function withoutDialect({ $schema: _, ...schema }: Record<string, unknown>): object {
  return schema;
}
