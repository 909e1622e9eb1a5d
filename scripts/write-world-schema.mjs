// Part of core's build. It needs tsx, to import the definition.
import { writeFileSync } from "node:fs";
import { worldJsonSchema } from "../packages/core/src/programs/castle/authoring/json-schema.ts";

writeFileSync("dist/world.schema.json", `${JSON.stringify(worldJsonSchema(), null, 2)}\n`);
