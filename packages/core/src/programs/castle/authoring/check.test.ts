import { describe, expect, it } from "vitest";
import { accepted, play } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { advance, step } from "../../../engine/index.ts";
import { blankSnapshot } from "../../../engine/snapshot.ts";
import { castle } from "../index.ts";
import { BUILT_IN_WORLD, checkWorld, parseWorld, STARTER_WORLD } from "./index.ts";

const gold = { ending: "treasure" };
const locked = (to, needs = "key") => ({ to, needs });

function problemsOf(severity, rooms, items = []) {
  const { problems } = checkWorld(worldOf(rooms, { items }));
  return problems
    .filter((problem) => problem.severity === severity)
    .map(({ line, code, message }) => `${line} ${code} ${message}`);
}

describe.each([
  ["the built-in castle", BUILT_IN_WORLD],
  ["the starter", STARTER_WORLD],
])("%s", (_, world) => {
  const report = checkWorld(world);

  it("passes with no warning", () => {
    expect(report).toMatchObject({ ok: true, problems: [] });
  });

  it.each(report.endings)("is played to $room by the checker's route", ({ room, kind, route }) => {
    expect(play(castle, { world, danger: 0 }).say(...route).outcome).toEqual({ result: kind, room });
  });
});

describe("the built-in castle", () => {
  const world = accepted(parseWorld(BUILT_IN_WORLD));
  const { endings } = checkWorld(BUILT_IN_WORLD);
  const [best] = endings.filter(({ kind }) => kind === "treasure").sort((a, b) => b.chance - a.chance);

  it("is big enough, notices second visits, and can be won three times in four", () => {
    expect(world.rooms.length).toBeGreaterThanOrEqual(14);
    expect(world.items.length).toBeGreaterThanOrEqual(3);
    expect(endings.length).toBeGreaterThanOrEqual(5);
    expect(best.chance).toBeGreaterThanOrEqual(0.75);
    // Nobody comes to the sluice twice: its only way leads to an ending.
    expect(world.rooms.filter(({ again, ending }) => !again && !ending).map(({ id }) => id)).toEqual([
      "sluice",
    ]);
  });

  it("has a shorter way to the same treasure", () => {
    const shortcut = ["courtyard", "well", "cistern", "sluice", "treasury"];
    expect(play(castle, { danger: 0 }).say(...shortcut).outcome.room).toBe(best.room);
    expect(shortcut.length).toBeLessThan(best.route.length);
  });

  it("is survived at the computed rate, over 20,000 games", () => {
    const games = 20_000;
    let wins = 0;
    for (let seed = 0; seed < games; seed++) {
      const blank = blankSnapshot(castle, `${seed}`, { world });
      let snapshot = advance(blank, { turn: 0, seat: null, input: null, events: castle.start(blank.state) });
      for (const text of best.route) {
        if (!snapshot.outcome) snapshot = accepted(step(snapshot, { seat: 0, text })).snapshot;
      }
      if (snapshot.outcome.result === "treasure") wins++;
    }
    const standardError = Math.sqrt((best.chance * (1 - best.chance)) / games);
    expect(Math.abs(wins / games - best.chance)).toBeLessThan(3 * standardError);
  });
});

it("takes the safest route rather than the shortest, and gives its exact chance", () => {
  const rooms = {
    a: { exits: ["cliff", "b"] },
    cliff: { danger: 4, exits: "gold" },
    b: { exits: "c" },
    c: { exits: "gold" },
    gold,
  };
  expect(checkWorld(worldOf(rooms)).endings).toEqual([
    { room: "gold", kind: "treasure", chance: 0.941192, route: ["b", "c", "gold"] },
  ]);
});

it.each([
  [
    "an orphan",
    { a: { exits: "gold" }, gold, b: { exits: "c" }, c: { ending: "exit" } },
    [],
    [/^8 unreachable_room .*No exit leads/, /^9 unreachable_ending .*Nor can "b"/],
  ],
  ["no treasure", { a: { exits: "b" }, b: { ending: "exit" } }, [], [/^5 no_treasure/]],
  [
    "certain death",
    { a: { exits: ["b", "gold"] }, b: { danger: 100, exits: "a" }, gold },
    [],
    [/^7 unreachable_room .*kills everyone/],
  ],
  [
    "a key behind its door",
    { a: { exits: [locked("b"), "gold"] }, b: { finds: "key", exits: "a" }, gold },
    ["key"],
    [/^7 unreachable_room .*Nobody can bring "key"/, /^7 key_behind_door/],
  ],
  [
    "a key in no room",
    { a: { exits: ["b", locked("gold")] }, b: { exits: "gold" }, gold },
    ["key"],
    [/^6 item_not_placed/],
  ],
  [
    "a key in an orphan",
    { a: { exits: ["b", locked("gold")] }, b: { exits: "gold" }, gold, c: { finds: "key" } },
    ["key"],
    [/^9 unreachable_room/],
  ],
  [
    "an otherwise that never happens",
    { a: { finds: "key", exits: { ...locked("gold"), otherwise: "pit" } }, gold, pit: { ending: "doom" } },
    ["key"],
    [/^8 unreachable_ending .*already has "key"/],
  ],
  [
    "a trap for those without the key",
    {
      a: { exits: ["shed", "b"] },
      shed: { finds: "key", exits: "a" },
      b: { exits: ["c", locked("gold")] },
      c: { exits: "b" },
      gold,
    },
    ["key"],
    [/^8 stuck .*"b", carrying nothing\. The route in is b\./],
  ],
  [
    "a trap for those with it",
    {
      a: { exits: ["shed", "b"] },
      shed: { finds: "key", exits: "b" },
      b: { exits: { ...locked("cell"), otherwise: "gold" } },
      cell: {},
      gold,
    },
    ["key"],
    [/^7 stuck .*carrying "key"/],
  ],
  ["a start with no way out", { a: {} }, [], [/^5 no_treasure/, /^6 stuck .*Every game starts there/]],
])("finds %s", (_, rooms, items, expected) => {
  expect(problemsOf("error", rooms, items)).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
});

it("warns of a dull castle, and still passes it", () => {
  const codes = (rooms, items) => problemsOf("warning", rooms, items).map((text) => text.split(" ")[1]);
  const line = {
    a: { finds: "hat", exits: ["a", "b"] },
    b: { exits: "gold" },
    gold: { ...gold, exits: "a" },
  };
  expect(codes(line, ["hat"])).toEqual([
    "unneeded_item",
    "few_rooms",
    "few_endings",
    "no_backtracking",
    "exits_from_ending",
  ]);
  expect(checkWorld(worldOf(line, { items: ["hat"] })).ok).toBe(true);

  const hub = { a: { exits: ["b", "gold"] }, b: { exits: ["a", "gold"] }, gold };
  expect(codes(hub)).toEqual(["few_rooms", "few_endings", "fully_connected"]);
});

it("reports mistakes of form and of play in one run", () => {
  const text = STARTER_WORLD.replace("exits: [mill, shed", "exts: [mil, shed").replace(
    "ending: treasure",
    "ending: exit",
  );
  const { ok, problems, endings } = checkWorld(text);
  expect([ok, endings]).toEqual([false, []]);
  expect(problems.map(({ code }) => code)).toEqual(["no_treasure", "unknown_key", "unknown_room"]);
});

it("does not report the echoes of a mistake that hides the layout", () => {
  const { problems } = checkWorld(STARTER_WORLD.replace("exits: [mill, shed", "doorways: [mill, shed"));
  expect(problems.map(({ code }) => code)).toEqual(["unknown_key"]);
});

it("stops at a million states", () => {
  const items = Array.from({ length: 16 }, (_, index) => `item${index}`);
  const halls = Array.from({ length: 20 }, (_, index) => `hall${index}`);
  const rooms = Object.fromEntries([
    ["hub", { exits: [...items, ...halls] }],
    ...items.map((item) => [item, { finds: item, exits: "hub" }]),
    ...halls.map((hall) => [hall, { exits: "hub" }]),
  ]);
  expect(problemsOf("error", rooms, items)).toEqual([expect.stringMatching(/limit_exceeded .*1,000,000/)]);
});
