import { optionsJsonSchema, type Registry } from "@parlor/core/engine";
import generated from "./program-schemas.json" with { type: "json" };

interface ObjectSchema {
  properties: Record<string, object>;
  required: string[];
}

/** Written from core's types by scripts/write-program-schemas.mjs. */
const SCHEMAS = generated as Record<string, object>;

const ENGINE_NARRATION: ObjectSchema = {
  properties: { type: { enum: ["helped", "quit"] }, text: { type: "string" } },
  required: ["type", "text"],
};

/** The OpenAPI components of each built-in program, such as `QuizOptions`, `QuizView`, `QuizEvent` and `QuizUpdate`. */
export async function programComponents(programs: Registry): Promise<Record<string, object>> {
  const components: Record<string, object> = {};
  for (const { id, title, load } of programs.entries) {
    const name = id.replace(/^./, (initial) => initial.toUpperCase());
    const view = SCHEMAS[`${name}View`];
    if (!view) continue;

    const narrations = (SCHEMAS[`${name}Narration`] as { oneOf: ObjectSchema[] }).oneOf;
    const { $schema: _, ...options } = optionsJsonSchema(await load());
    const reference = (part: string): object => ({ $ref: `#/components/schemas/${part}` });
    const update = {
      program: { const: id },
      view: { anyOf: [reference(`${name}View`), { type: "null" }] },
      events: { type: "array", items: reference(`${name}Event`) },
    };

    components[`${name}Options`] = options;
    components[`${name}View`] = view;
    components[`${name}Event`] = { oneOf: [...narrations, ENGINE_NARRATION].flatMap(eventSchemas) };
    components[`${name}Update`] = {
      description: `An update from ${title}`,
      allOf: [reference("Update"), { type: "object", properties: update }],
    };
  }
  return components;
}

/** An event is a narration with its turn. Each type gets a titled schema, which code generators name a class by. */
function eventSchemas({ properties, required }: ObjectSchema): object[] {
  const declared = properties.type as { const?: string; enum?: string[] };
  return (declared.enum ?? [declared.const]).map((type) => ({
    title: type,
    type: "object",
    properties: { turn: { type: "integer" }, ...properties, type: { type: "string", const: type } },
    required: ["turn", ...required],
  }));
}
