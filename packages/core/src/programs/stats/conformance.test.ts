import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { statsDialogue } from "./index.ts";

const checks = conformance(statsDialogue);
for (const { name, run } of checks) it(name, run);
