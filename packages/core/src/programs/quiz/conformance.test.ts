import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { quiz } from "./index.ts";

const checks = conformance(quiz, { options: [{ name: "Ada", length: 3, questions: ["expand", "reverse"] }] });
for (const { name, run } of checks) it(name, run);
