import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { complementDialogue } from "./index.ts";

const checks = conformance(complementDialogue);
for (const { name, run } of checks) it(name, run);
