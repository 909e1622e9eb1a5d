import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { rps } from "./index.ts";

const checks = conformance(rps, {
  options: [{ opponent: "remote", bestOf: 3 }],
  scripts: [{ options: { opponent: "computer", bestOf: 99 }, inputs: [..."r".repeat(30), "quit"] }],
});
for (const { name, run } of checks) it(name, run);
