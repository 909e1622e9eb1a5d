import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accepted, play } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { advance, step } from "../../../engine/index.ts";
import { blankSnapshot } from "../../../engine/snapshot.ts";
import { castle } from "../index.ts";
import { needsOf } from "../world/world.ts";
import { analyseWorld, builtInWorld, checkWorld, parseWorld, STARTER_WORLD } from "./index.ts";

const gold = { ending: "treasure" };
const locked = (to, needs = "key") => ({ to, needs });
const withKey = [{ if: "key", text: "With." }, { text: "Without." }];

function problemsOf(severity, rooms, items = []) {
  const { problems } = checkWorld(worldOf(rooms, { items }));
  return problems
    .filter((problem) => problem.severity === severity)
    .map(({ line, code, message }) => `${line} ${code} ${message}`);
}

describe.each([
  ["Castle Ombry", builtInWorld("ombry")],
  ["Castle Marl", builtInWorld("marl")],
  ["the starter", STARTER_WORLD],
])("%s", (_, world) => {
  const report = checkWorld(world);

  it("passes with no warning", () => {
    expect(report).toMatchObject({ ok: true, problems: [] });
  });

  it.each(report.endings)("is played to $room by the checker's route", ({ room, kind, route }) => {
    expect(play(castle, { world, danger: 0 }).say(...route).outcome).toEqual({ result: kind, room });
  });

  it("can be started in any room that is not an ending, by the analysis's route", () => {
    for (const { id, route } of analyseWorld(world).rooms.filter(({ ending }) => !ending)) {
      expect(play(castle, { world, route }).now().view.room).toBe(id);
    }
  });
});

describe("Castle Ombry", () => {
  const world = accepted(parseWorld(builtInWorld()));
  const { endings } = checkWorld(builtInWorld());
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

  it("has the routes, numbers and odds that it was released with", () => {
    const save = readFileSync(
      new URL("../../../../test/fixtures/format-1/castle.jsonl", import.meta.url),
      "utf8",
    );
    const layoutOf = ({ danger, rooms }) => [
      danger,
      rooms.map(({ name, text, again, exits, ...rest }) => [
        rest,
        exits.map((exit) => [exit.to, exit.otherwise, needsOf(exit), exit.hidden]),
      ]),
    ];
    expect(layoutOf(world)).toEqual(layoutOf(JSON.parse(save.split("\n")[0]).options.world));
  });

  it("notices what the player carries", () => {
    const game = play(castle, { route: ["courtyard", "chapel", "hall"], danger: 0 });
    expect(game.say("kitchen").view.text).toContain("approve of your candle");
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

it("leaves Castle Marl winnable, at a price, by someone who fails its first two puzzles", () => {
  const wrong = ["camp", "tent", "camp", "gate", "marigold", "camp", "hayrick", "bailey", "mill", "pull"];
  const game = play(castle, { castle: "marl", route: wrong, danger: 0 });
  const rest = ["moat", "mill", "bailey", "steps", "geese", "solar", "window", "peace"];
  expect(game.say(...rest).outcome.result).toBe("treasure");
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
  [
    "a key spent on the wrong thing",
    {
      a: { finds: "key", exits: locked("gold"), actions: { melt: { label: "Melt it", spends: "key" } } },
      gold,
    },
    ["key"],
    [/^6 stuck .*carrying nothing, with "key" spent\. The route in is melt\./],
  ],
  [
    "an action that needs what only it gives",
    { a: { exits: "gold", actions: { cut: { label: "Cut", needs: "key", gives: "key" } } }, gold },
    ["key"],
    [/^6 key_behind_door/],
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

it.each([
  ["a text below one that always fits", { b: { text: [{ text: "A." }, { text: "B." }] } }, "unread_text"],
  ["a first visit with what lies beyond", { b: { text: withKey, again: "Back." } }, "unread_text"],
  [
    "a later visit with what is always spent",
    { c: { again: [{ if: "coin", text: "A." }, { text: "B." }] } },
    "unread_text",
  ],
  ["a second visit to an ending", { gold: { again: "Back." } }, "unread_text"],
  ["an ending's actions", { gold: { actions: { sit: { label: "Sit" } } } }, "unread_text"],
  ["a closing that closes nothing", { b: { closing: "Bye." } }, "unread_text"],
  ["a lock that stops nobody", { c: { exits: ["b", { ...locked("gold"), locked: "No." }] } }, "unread_text"],
  [
    "an action for what is never held together",
    { b: { actions: { x: { label: "X", needs: ["coin", "key"] } } } },
    "never_open",
  ],
  ["the same text on any visit", { b: { text: withKey } }, undefined],
  ["a text for looking after picking up", { c: { text: withKey, again: "Back." } }, undefined],
])("judges whether anyone reads %s", (_, changes, code) => {
  const rooms = {
    a: { finds: "coin", exits: ["b", locked("c")] },
    b: { exits: ["a", { to: "c", spends: "coin" }] },
    c: { finds: "key", exits: ["b", locked("gold")] },
    gold: { ...gold },
  };
  for (const [id, fields] of Object.entries(changes)) Object.assign(rooms[id], fields);

  const { problems } = checkWorld(worldOf(rooms, { items: ["coin", "key"] }));
  expect(problems.map((problem) => problem.code).filter((found) => !found.startsWith("few_"))).toEqual(
    code ? [code] : [],
  );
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

it("warns of a castle in which no move can kill, and not of one room that leads to two endings", () => {
  const codes = (danger) =>
    checkWorld(`format: 2
title: Fork
start: hall
danger: 0
rooms:
  hall: { name: Hall, text: T, danger: 50, exits: [gold, out] }
  gold: { name: Gold, text: T, danger: ${danger}, ending: treasure }
  out: { name: Out, text: T, ending: exit }`).problems.map(({ code }) => code);
  expect(codes(0)).toContain("no_danger");
  expect(codes(1)).toEqual(["few_rooms", "few_endings", "no_backtracking"]);
});
