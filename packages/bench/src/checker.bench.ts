// `parlor castle check` as a whole process, on a world of 500 rooms and 8 items, close to the size limit.
//
// The rooms form a ring with seeded short cuts, and each item lies in a side room of its own, so that every
// set of items can be carried to nearly every room: about 125,000 states. The median ratio of 11 pairs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@parlor/core/engine";
import { PARLOR, scratchFolder } from "@parlor/harness/commands";
import type { Figure } from "./measure.ts";
import { overBareNode } from "./wall-time.ts";

const ITEMS = 8;
const ENDINGS = ["treasure", "exit", "doom"];
const RING = 500 - ITEMS - ENDINGS.length;
const PROSE = "Dust lies thick on the floor, and something has walked through it lately. ".repeat(4);

function largeWorld(): string {
  const roll = seededRandom("bench")("world");
  const room = (id: string, ...fields: string[]): string =>
    [`  ${id}:`, `name: The ${id}`, `text: ${PROSE}`, ...fields].join("\n    ");
  const items = Array.from({ length: ITEMS }, (_, item) => item);

  const ring = Array.from({ length: RING }, (_, index) => {
    const along = (steps: number): string => `hall${(index + steps) % RING}`;
    const exits = [along(1), along(RING - 1), along(roll(2, 200))];
    exits.push(`{ to: ${along(roll(201, 400))}, needs: key${index % ITEMS} }`);
    if (index % 50 === 0 && index / 50 < ITEMS) exits.push(`store${index / 50}`);
    if (index === RING - 1) exits.push(...ENDINGS);
    return room(`hall${index}`, `danger: ${roll(0, 9)}`, `exits: [${exits.join(", ")}]`);
  });

  return [
    "format: 1\ntitle: The Ring\nstart: hall0\nitems:",
    ...items.map((item) => `  key${item}: { name: key ${item} }`),
    "rooms:",
    ...ring,
    ...items.map((item) => room(`store${item}`, `finds: key${item}`, `exits: hall${50 * item}`)),
    ...ENDINGS.map((ending) => room(ending, `ending: ${ending}`)),
  ].join("\n");
}

export default async function checker(): Promise<Figure[]> {
  const folder = scratchFolder();
  try {
    const file = join(folder.path, "ring.yaml");
    writeFileSync(file, largeWorld());
    const run = { args: [PARLOR, "castle", "check", file], rounds: 11, atMost: 20 };
    return [await overBareNode("Checking 500 rooms and 8 items", run)];
  } finally {
    folder.remove();
  }
}
