// `parlor castle check` as a whole process, on a world of 500 rooms and 8 items, close to the size limit.
//
// The rooms form a ring with seeded short cuts, and each item lies in a side room of its own, so that every
// set of items can be carried to nearly every room: about 125,000 states. The median ratio of 11 pairs.
//
// Then the same ring in format 2, where five keys are each found and later spent by an action, and every hall
// has texts with conditions: about 120,000 states.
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

function largeFormat2World(): string {
  const items = [0, 1, 2, 3, 4];
  const halls = Array.from({ length: RING }, (_, index) => {
    const texts = `[{ if: key${index % items.length}, text: Lit. }, { text: Dark. }]`;
    const isStore = index % 50 === 0 && index / 50 < items.length;
    const exits = [1, RING - 1, 37].map((steps) => `hall${(index + steps) % RING}`);
    const actions = `{ take: { label: Take, gives: key${index / 50} }, melt: { label: Melt, spends: key${index / 50} } }`;
    return [
      `  hall${index}:`,
      `name: Hall ${index}`,
      `text: ${PROSE}`,
      `again: ${texts}`,
      `exits: [${[...exits, ...(index === RING - 1 ? ENDINGS : [])].join(", ")}]`,
      ...(isStore ? [`actions: ${actions}`] : []),
    ].join("\n    ");
  });

  return [
    "format: 2\ntitle: The Ring\nstart: hall0\nitems:",
    ...items.map((item) => `  key${item}: { name: key ${item} }`),
    "rooms:",
    ...halls,
    ...ENDINGS.map((ending) => `  ${ending}: { name: The end, text: Done., ending: ${ending} }`),
  ].join("\n");
}

export default async function checker(): Promise<Figure[]> {
  const folder = scratchFolder();
  try {
    const measure = (what: string, world: string, atMost: number): Promise<Figure> => {
      const file = join(folder.path, "ring.yaml");
      writeFileSync(file, world);
      return overBareNode(what, { args: [PARLOR, "castle", "check", file], rounds: 11, atMost });
    };
    return [
      await measure("Checking 500 rooms and 8 items", largeWorld(), 20),
      await measure("Checking 492 rooms with actions, spending and conditions", largeFormat2World(), 30),
    ];
  } finally {
    folder.remove();
  }
}
