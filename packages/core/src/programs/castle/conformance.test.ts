import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { castle } from "./index.ts";

const checks = conformance(castle, {
  options: [{ danger: 0 }, { danger: 100 }],
  answers: { room: ["look", "i", "map", "back"] },
});
for (const { name, run } of checks) it(name, run);
