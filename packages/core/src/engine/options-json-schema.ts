import * as z from "zod/mini";
import type { Program } from "./program.ts";

export interface OptionsJsonSchema {
  properties: Record<
    string,
    { type?: string; description?: string; enum?: string[]; default?: unknown; contentMediaType?: string }
  >;
  [keyword: string]: unknown;
}

/** A program's options as JSON Schema: the source of the API's listing and the terminal's flags. */
export function optionsJsonSchema(program: Program): OptionsJsonSchema {
  const schema = z.strictObject(program.options.shape as z.core.$ZodLooseShape);
  return z.toJSONSchema(schema, { io: "input" }) as OptionsJsonSchema;
}
