import * as z from "zod/mini";
import { worldDefinition } from "../world/definition.ts";

/** World files as JSON Schema, for editors. Draft 7 is the newest that all of them read. */
export function worldJsonSchema(): object {
  return { title: "Parlor world", ...z.toJSONSchema(worldDefinition, { target: "draft-7" }) };
}
