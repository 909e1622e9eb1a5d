import { it } from "vitest";
import { conformance } from "../../testing/index.ts";
import { STARTER_WORLD } from "./authoring/index.ts";
import { castle } from "./index.ts";

const checks = conformance(castle, {
  options: [
    { danger: 0 },
    { danger: 100 },
    { world: STARTER_WORLD, route: ["shed", "yard", "mill", "loft"] },
  ],
  answers: { room: ["look", "i", "map", "back"] },
});
for (const { name, run } of checks) it(name, run);
