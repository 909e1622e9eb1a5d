import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { crudDialogue } from "./index.ts";

const checks = conformance(crudDialogue);
for (const { name, run } of checks) it(name, run);
