import { expect, it } from "vitest";
import { accepted } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { parseWorld, STARTER_WORLD, toMermaid } from "./index.ts";

it("shows passages both ways and one way, locks, items and endings", () => {
  const rooms = {
    gate: { exits: ["end", "gate", "cell"] },
    end: { finds: "key", danger: 9, exits: ["gate", "cell", "road"] },
    cell: {
      exits: [
        { to: "gate", needs: "key" },
        { to: "road", needs: "key", otherwise: "cell" },
      ],
    },
    road: { name: 'The "<b>Road</b>" #1', ending: "exit" },
  };
  const { chart, note } = toMermaid(accepted(parseWorld(worldOf(rooms, { items: ["key"] }))));

  expect(note).toBeUndefined();
  expect(chart.split(/\n */).slice(0, 13)).toEqual([
    "flowchart TD",
    'r0["The gate<br>start"]',
    'r1["The end<br>finds a key<br>danger 9"]',
    'r2["The cell"]',
    'r3(["The #34;#60;b#62;Road#60;/b#62;#34; #35;1<br>ending: exit"]):::exit',
    "r0 <--> r1",
    "r0 --> r0",
    "r0 --> r2",
    'r1 -->|"one way"| r2',
    "r1 --> r3",
    'r2 -.->|"needs a key"| r0',
    'r2 -.->|"needs a key"| r3',
    'r2 -.->|"without a key"| r2',
  ]);
});

it("shows actions and hidden exits", () => {
  const { chart } = toMermaid(accepted(parseWorld(STARTER_WORLD)));
  expect(chart).toContain("action: Pour lamp oil on the rusty brake, spends an oil lamp, gives turning");
  expect(chart).toContain('-.->|"hidden, needs turning"|');
});

it("says why Mermaid will not draw a grid of 289 rooms", () => {
  const cells = Array.from({ length: 289 }, (_, cell) => {
    const beside = [cell - 17, cell + 17, cell % 17 ? cell - 1 : -1, cell % 17 < 16 ? cell + 1 : -1];
    return [
      `c${cell}`,
      { exits: beside.filter((next) => next >= 0 && next < 289).map((next) => `c${next}`) },
    ];
  });
  expect(toMermaid(accepted(parseWorld(worldOf(Object.fromEntries(cells))))).note).toMatch(
    /544 edges.*500 edges/,
  );
});
