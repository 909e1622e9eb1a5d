import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { quiz } from "./index.ts";

const checks = conformance(quiz);
for (const { name, run } of checks) it(name, run);
