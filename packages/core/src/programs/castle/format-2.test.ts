import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accepted, around, openEdited, play, refused, textOf } from "../../../test/play.ts";
import { worldOf } from "../../../test/worlds.ts";
import { resumeSession, startSession } from "../../engine/index.ts";
import { castle, endingNumber } from "./index.ts";

const world = worldOf(
  {
    shed: {
      finds: ["crank", "coin"],
      text: [{ unless: "crank", text: "A crank." }, { text: "A hook." }],
      exits: "nave",
    },
    nave: {
      text: [{ if: "drained", text: "Wet steps." }, { text: "Water." }],
      actions: {
        drain: { label: "Turn the crank", spends: "crank", gives: "drained", text: "It sinks." },
        pray: { label: "Pray" },
      },
      exits: [
        { to: "crypt", label: "Go down", needs: ["drained"], hidden: true },
        "shed",
        { to: "ferry", spends: "coin", gives: "ticket", otherwise: "river" },
      ],
    },
    crypt: { name: "Ossuary", ending: "treasure", closing: "Rich at last." },
    ferry: { exits: "nave" },
    river: { ending: "doom" },
  },
  { items: ["crank", "coin", "ticket"], facts: ["drained"] },
);
const from = (route, danger = 0) => play(castle, { world, route, danger });
const offered = ({ prompt }) => prompt.choices.map(({ key, label }) => `${key} ${label}`);

describe("an action", () => {
  it.each(["drain", "3", "turn the crank", "Turn crank.", "crank turn", "use crank"])(
    "is chosen by %j, and is no move",
    (text) => {
      const game = from(["nave"]);
      const update = game.say(text);
      expect(textOf(update)).toBe("It sinks.\nYou no longer have a crank.");
      expect(update.view).toMatchObject({ text: "Wet steps.", items: ["coin"], moves: 1 });
      expect(game.session.save()).not.toContain('"roll"');
    },
  );

  it("is numbered after the exits with no gaps, and offered once", () => {
    const game = from(["nave"]);
    expect(offered(game.now())).toEqual(["1 The shed", "2 The ferry", "3 Turn the crank", "4 Pray"]);
    expect(game.now().view.actions).toEqual(["drain", "pray"]);
    expect(textOf(game.say("pray"))).toBe("Done.");
    game.refuse("pray");
    expect(offered(game.say("drain"))).toEqual(["1 Go down", "2 The shed", "3 The ferry"]);
  });
});

it("takes an exit that is labelled Go back, wherever the player came from", () => {
  const rooms = { a: { exits: { to: "b", label: "Go back" } }, b: {} };
  expect(play(castle, { world: worldOf(rooms), danger: 0 }).say("go back").view.room).toBe("b");
});

it("never gives back a spent item, and lets an exit spend and give", () => {
  const game = from(["nave", "drain"]);
  expect(textOf(game.say("ferry"))).toBe(
    "The ferry\nIn ferry.\nYou no longer have a coin.\nYou take a ticket.",
  );
  expect(game.say("nave", "shed").view.items).toEqual(["ticket"]);
  expect(game.say("nave", "ferry").outcome).toEqual({ result: "doom", room: "river" });
});

it("describes a room before its items are picked up, and afresh on looking", () => {
  const game = from([]);
  expect([game.now().view.text, game.say("look").view.text]).toEqual(["A crank.", "A hook."]);
});

it("shows nothing that is hidden", () => {
  const game = from([]);
  const everything = () => JSON.stringify(game.session.history(0));
  game.say("nave", "map", "i");
  expect(game.refuse("crypt").message).not.toContain("Go down");
  expect(everything()).not.toMatch(/crypt|Go down|Ossuary|drained|Wet/);

  expect(textOf(game.say("drain", "i", "map"))).toContain("to Go down (unexplored), The shed");
  expect(everything()).not.toMatch(/Ossuary|drained|Rich/);
});

it("ends with an ending's closing, and numbers the endings without naming them", () => {
  const { events, view } = from(["nave", "drain"]).say("go down");
  expect(events.at(-1)).toMatchObject({ type: "ended", text: "Rich at last.", moves: 2 });
  expect(view.endings).toEqual([endingNumber(view), endingNumber({ room: "river", name: "The river" })]);
});

describe("a route", () => {
  it("is walked without dice, counts its moves, and is kept as ids", () => {
    const game = from(["1", "Turn the crank", " shed"], 100);
    expect(game.now().view).toMatchObject({ room: "shed", moves: 2, items: ["coin"] });
    expect(textOf(game.session.history(0))).toContain("You begin 2 moves in. You carry a coin.\nThe shed");
    expect(game.session.save()).toContain('"route":["nave","drain","shed"]');
    expect(game.say("nave").events.at(-1)).toMatchObject({ result: "death", moves: 3 });
  });

  it.each([
    [{ route: ["courtyard", "moon"] }, "invalid_options", 'Step 2 of the route, "moon", cannot be taken'],
    [{ route: ["look"] }, "invalid_options", "is a command"],
    [{ route: ["courtyard", "well", "cistern", "cellar"] }, "invalid_options", "is locked"],
    [{ route: ["road"] }, "invalid_options", "ends the game"],
    [{ route: Array(1001).fill("1") }, "limit_exceeded", "1,000"],
    [{ castle: "marl", world }, "invalid_options", "only one"],
  ])("is refused in case %#", (options, code, message) => {
    expect(refused(startSession(castle, { options }))).toEqual({
      code,
      message: expect.stringContaining(message),
    });
  });
});

describe("trying again", () => {
  const retried = (game) => around(game.session.retry.start());

  it("goes on from the room before a doom or a death, with a new seed", () => {
    const game = from(["nave"]);
    const { view } = game.say("pray", "ferry", "nave", "look");
    expect(game.session.retry).toBeUndefined();
    game.say("ferry");

    const again = retried(game);
    expect(again.now().view).toEqual(view);
    expect(again.session.seed).not.toBe(game.session.seed);
    expect(again.session.restart().history(0).view).toMatchObject({ room: "shed", moves: 0 });

    const first = from([], 100);
    first.say("nave");
    expect(retried(first).now().view).toMatchObject({ room: "shed", moves: 0 });
  });

  it("is not offered after a win or a quit", () => {
    for (const last of ["crypt", "quit"]) {
      const game = from(["nave", "drain"]);
      game.say(last);
      expect(game.session.retry).toBeUndefined();
    }
  });

  it("leaves out the detours of a walk that is too long for a route", () => {
    const game = from(Array.from({ length: 999 }, (_, index) => (index % 2 ? "shed" : "nave")));
    game.say("drain", "ferry", "nave", "ferry");
    expect(retried(game).now().view).toMatchObject({ room: "nave", items: ["ticket"], moves: 3 });
  });
});

describe("a save", () => {
  const game = from(["nave"]);
  game.say("drain", "look", "map", "ferry");
  const change = (turn, index, fields) => (lines) => Object.assign(lines[turn + 1].events[index], fields);

  it.each([
    ["a route that cannot be walked", ([header]) => header.options.route.push("crypt"), 1],
    ["a condition on an unknown item", ([header]) => header.options.world.items.pop(), 1],
    ["an item that the route did not find", change(0, 1, { items: ["ticket"] }), 2],
    ["an unknown action", change(1, 0, { action: "dance" }), 3],
    ["an item that was not spent", change(1, 1, { item: "coin" }), 3],
    ["a hidden item announced", change(1, 1, { type: "found", item: "drained" }), 3],
    ["a text that does not fit", change(2, 0, { variant: 7 }), 4],
    ["a map drawn with other items", change(3, 0, { held: 1 }), 5],
    ["a text that is not there", change(4, 1, { variant: 0 }), 6],
  ])("is refused with %s", (_, edit, line) => {
    expect(refused(openEdited(castle, game.session.save(), edit))).toMatchObject({
      code: "invalid_save",
      line,
    });
  });

  // Never regenerate these two files: they stand for what version 2 wrote.
  it("of version 2 opens whole, and its world file plays", () => {
    const fixture = (name) =>
      readFileSync(new URL(`../../../test/fixtures/castle-2/${name}`, import.meta.url), "utf8");
    const resumed = around(accepted(resumeSession(castle, fixture("castle.jsonl"))).session);
    const fresh = play(castle, {
      world: fixture("world.yaml"),
      route: ["shed", "yard", "mill", "loft", "brake"],
      danger: 0,
    });

    for (const played of [resumed, fresh]) expect(textOf(played.say("sails"))).toContain("You left by air.");
  });
});

describe("a vast format-1 world", () => {
  const ids = Array.from({ length: 499 }, (_, index) => `r${index}`);
  const backTo = (exits) => Object.fromEntries(ids.map((id) => [id, { name: id, text: "x", exits }]));

  it("has its long names cut wherever they are shown, and its replies bounded", () => {
    const vast = worldOf(
      { hub: { name: "😀".repeat(50_000), text: "x", exits: ids }, ...backTo("hub") },
      { format: 1 },
    );
    const game = play(castle, {
      world: vast,
      danger: 0,
      route: ids.flatMap((id) => [id, "hub"]).slice(0, -1),
    });

    const update = game.say("map");
    expect(update.prompt.choices[0].label).toBe(`${"😀".repeat(60)}…`);
    expect(textOf(update).length).toBeLessThan(33_000);
    expect(textOf(update)).toMatch(/r498 \(you are here\).*no space for \d+ earlier rooms/s);
    expect(JSON.stringify(game.say("hub")).length).toBeLessThan(100_000);
    expect(game.refuse("é ".repeat(10_000)).message).toMatch(/^.{0,300} or 487 others\.$/);
  });

  it("does not repeat a long id for every door, or for every step of a route", () => {
    const id = "h".repeat(60_000);
    const vast = worldOf({ hub: { exits: ["hub", ...ids] }, ...backTo([]) }, { format: 1 })
      .replace("start: hub", `start: ${id}`)
      .replace(/ {2}hub: (.*)\["hub"/, `  ? ${id}\n  : $1["${id}"`);

    expect(JSON.stringify(play(castle, { world: vast }).now()).length).toBeLessThan(500_000);
    expect(refused(startSession(castle, { options: { world: vast, route: Array(9).fill("1") } })).code).toBe(
      "limit_exceeded",
    );
  });
});
