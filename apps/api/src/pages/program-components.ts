import { optionsJsonSchema, type Registry, unwrap } from "@parlor/core/engine";
import generated from "./program-schemas.json" with { type: "json" };

type Schemas = Record<string, object>;

interface ObjectSchema {
  properties: Schemas;
  required: string[];
}

/** Written from core's types by scripts/write-program-schemas.mjs. */
const SCHEMAS = generated as Schemas;

const ENGINE_NARRATION: ObjectSchema = {
  properties: { type: { enum: ["helped", "quit"] }, text: { type: "string" } },
  required: ["type", "text"],
};

/**
 * Makes `SessionRequest` and `Update` unions with a member for each program, told apart by `program`. The quiz's
 * members are `QuizStart` and `QuizUpdate`, which refer to `QuizOptions`, `QuizView` and `QuizEvent`.
 */
export async function withProgramSchemas(schemas: Schemas, programs: Registry): Promise<Schemas> {
  const all = { ...schemas };
  const members = programs.entries.map(({ id }) => ({
    id,
    name: id.replace(/^./, (initial) => initial.toUpperCase()),
  }));

  function specialise(base: string, name: string, properties: Schemas): void {
    const general = schemas[base] as ObjectSchema;
    all[name] = { ...general, properties: { ...general.properties, ...properties } };
  }

  function union(suffix: string): object {
    const mapping = Object.fromEntries(members.map(({ id, name }) => [id, reference(name + suffix).$ref]));
    const oneOf = members.map(({ name }) => reference(name + suffix));
    return { oneOf, discriminator: { propertyName: "program", mapping } };
  }

  for (const { id, name } of members) {
    const program = { type: "string", const: id };
    const { $schema: _, ...options } = optionsJsonSchema(unwrap(await programs.load(id)));
    all[`${name}Options`] = options;
    specialise("SessionRequest", `${name}Start`, { program, options: reference(`${name}Options`) });

    // A program from a file has no declared view or narration.
    const view = SCHEMAS[`${name}View`];
    if (view) {
      const narrations = (SCHEMAS[`${name}Narration`] as { oneOf: ObjectSchema[] }).oneOf;
      all[`${name}View`] = view;
      all[`${name}Event`] = { oneOf: [...narrations, ENGINE_NARRATION].flatMap(eventSchemas) };
    }
    specialise("Update", `${name}Update`, {
      program,
      ...(view && {
        view: { anyOf: [reference(`${name}View`), { type: "null" }] },
        events: { type: "array", items: reference(`${name}Event`) },
      }),
    });
  }
  return {
    ...all,
    SessionRequest: { ...union("Start"), example: { program: members[0]?.id } },
    Update: union("Update"),
  };
}

function reference(name: string): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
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
