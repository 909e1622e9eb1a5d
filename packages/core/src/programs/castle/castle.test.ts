import { describe, expect, it } from "vitest";
import { accepted, around, openEdited, play, refused, textOf } from "../../../test/play.ts";
import { worldOf } from "../../../test/worlds.ts";
import { resumeSession, startSession } from "../../engine/index.ts";
import { castle } from "./index.ts";

const world = worldOf(
  {
    gate: {
      again: "The gate again.",
      exits: ["hall", "cafe", "r13", { to: "crypt", needs: "key", otherwise: "pit" }],
    },
    hall: {
      name: "Great Hall",
      exits: ["gate", "attic", { to: "vault", needs: "key", locked: "Stuck fast." }],
    },
    cafe: { name: "Great Café", exits: [{ to: "gate", needs: "key" }, "hall"] },
    attic: { finds: ["key"], exits: ["hall"] },
    r13: { name: "Room 19" },
    crypt: { ending: "exit" },
    pit: { ending: "doom" },
    vault: { ending: "treasure" },
  },
  { items: ["key"], format: 1 },
);
const safely = () => play(castle, { world, danger: 0 });
const rollsIn = ({ session }) =>
  [...session.save().matchAll(/"roll":(\d+)/g)].map(([, roll]) => Number(roll));

describe("choosing an exit", () => {
  it.each([
    "1",
    "hall",
    "HALL",
    "great hall",
    "great h",
    "ha",
    "hall.",
    "Enter the Great Hall!",
    "go hall",
    "Go To Great  Hall",
    "go 1",
  ])("takes %j", (text) => {
    expect(safely().say(text).view.room).toBe("hall");
  });

  it("needs no accent, and matches digits only whole", () => {
    expect(safely().say("great cafe").view.room).toBe("cafe");
    expect(safely().say("19").view.room).toBe("r13");
    safely().refuse("9");
  });

  it.each([
    ["great", "Choose 1 (Great Hall) or 2 (Great Café)."],
    ["vault", 'No way from here matches "vault"'],
    ["5", "No way from here"],
    ["h", "No way from here"],
    ["ll", "No way from here"],
    ["all", "No way from here"],
    ["great cellar", "No way from here"],
    [".", "No way from here"],
    ["constructor", "No way from here"],
    ["go to", "Go where?"],
    ["back", "not come from anywhere"],
  ])("refuses %j", (text, message) => {
    expect(safely().refuse(text).message).toContain(message);
  });

  it("takes a part of a name only from the start of a word", () => {
    expect(play(castle, { route: ["courtyard"] }).refuse("eat").message).toContain("No way from here");

    const names = { den: { name: "The Beast's Den" }, kirk: { name: "L’Église" }, keep: { name: "天守閣" } };
    const fresh = () =>
      play(castle, { world: worldOf({ a: { exits: Object.keys(names) }, ...names }), danger: 0 });
    fresh().refuse("east");
    expect(["beast", "eglise", "守閣"].map((text) => fresh().say(text).view.room)).toEqual([
      "den",
      "kirk",
      "keep",
    ]);
  });

  it.each([
    ["l", "looked"],
    ["Look around.", "looked"],
    ["inv", "listed"],
    ["map.", "mapped"],
    ["enter courtyard", "arrived"],
    ["courtyard.", "arrived"],
  ])("understands %j", (text, type) => {
    expect(play(castle, { danger: 0 }).say(text).events[0].type).toBe(type);
  });

  it("lets an exit keep a name that is also a short command", () => {
    const rooms = { a: { exits: ["inv", "b", "c"] }, inv: {}, b: { name: "Room L" } };
    const fresh = () => play(castle, { world: worldOf({ ...rooms, c: {} }), danger: 0 });
    expect(["inv", "l"].map((text) => fresh().say(text).view.room)).toEqual(["inv", "b"]);
  });

  it("goes back only where an exit leads", () => {
    expect(safely().say("hall", "back", "go back").view).toMatchObject({ room: "hall", moves: 3 });

    const game = safely();
    game.say("r13");
    expect(game.refuse("back").message).toBe("No way leads back to The gate.");
    expect(game.refuse("1").message).toContain("There is no way out.");
    expect(textOf(game.say("map"))).toContain("to nowhere");
  });
});

describe("rooms", () => {
  it("notice a second visit, on arriving and on looking", () => {
    const game = safely();
    expect(textOf(game.say("look"))).toBe("The gate\nIn gate.");
    expect(textOf(game.say("hall", "gate"))).toBe("The gate\nThe gate again.");
    expect(textOf(game.say("look"))).toBe("The gate\nThe gate again.");
    expect(textOf(game.say("hall"))).toBe("Great Hall\nIn hall.");
  });

  it("give up their items once", () => {
    const game = safely();
    expect(textOf(game.say("i"))).toBe("You carry nothing.");
    expect(textOf(game.say("hall", "attic"))).toContain("You take a key.");
    expect(game.say("hall", "attic").view.items).toEqual(["key"]);
    expect(textOf(game.say("Inventory"))).toBe("You carry a key.");
  });

  it("stay locked until the item is held", () => {
    const game = safely();
    expect(textOf(game.say("cafe", "back"))).toBe("That way is locked.");
    expect(textOf(game.say("hall", "vault", "vault"))).toBe("Stuck fast.");
    expect(textOf(game.say("map"))).toContain("The vault (locked)");

    expect(game.say("attic", "hall").view.map.flatMap(({ locked }) => locked)).toEqual([]);
    expect(game.say("vault").outcome).toEqual({ result: "treasure", room: "vault" });
  });

  it("lead elsewhere without the item", () => {
    expect(safely().say("crypt").outcome).toEqual({ result: "doom", room: "pit" });
    expect(safely().say("hall", "attic", "hall", "gate", "crypt").outcome).toEqual({
      result: "exit",
      room: "crypt",
    });
  });

  it("show nothing of themselves until seen, but the names on doors", () => {
    const game = safely();
    game.say("map");
    expect(JSON.stringify(game.session.history(0))).not.toMatch(/pit|vault|attic|a key|In hall|needs/);
    expect(game.now().view.map[1]).toEqual({
      id: "hall",
      name: "Great Hall",
      visited: false,
      from: "gate",
      exits: [],
      locked: [],
    });
  });
});

describe("danger", () => {
  it("is rolled for moves, and not for a lock, a typo, a look or a resume", () => {
    const direct = safely();
    direct.say("hall", "attic");

    const dawdling = safely();
    dawdling.say("look", "hall", "vault", "map", "i", "help");
    dawdling.refuse("atic");
    const resumed = around(accepted(resumeSession(castle, dawdling.session.save())).session);
    expect(resumed.now().view.room).toBe("hall");
    resumed.say("attic");

    expect(rollsIn(resumed)).toEqual(rollsIn(direct));
    expect(rollsIn(direct)).toHaveLength(2);
  });

  it("kills exactly when the roll is above 100 less the danger, on the last move too", () => {
    const game = safely();
    game.say("crypt");
    const [roll] = rollsIn(game);

    expect(play(castle, { world, danger: 100 - roll }).say("crypt").outcome.result).toBe("doom");
    const death = play(castle, { world, danger: 101 - roll }).say("crypt");
    expect(death.outcome).toEqual({ result: "death", room: "gate" });
    expect(death.events.map(({ type }) => type)).toEqual(["died", "ended"]);
  });

  it("is the room's own, then the world's, unless the option replaces both", () => {
    const rooms = { a: { exits: ["b", "c"] }, b: { danger: 0, ending: "exit" }, c: { ending: "exit" } };
    const deadly = `${worldOf(rooms, { danger: 100 })}\ndeaths: A loose stone.`;

    expect(play(castle, { world: deadly }).say("b").outcome.result).toBe("exit");
    expect(textOf(play(castle, { world: deadly }).say("c"))).toBe("A loose stone.\nYou died after 1 move.");
    expect(play(castle, { world: deadly, danger: 0 }).say("c").outcome.result).toBe("exit");
    expect(play(castle, { world: deadly, danger: 100 }).say("b").outcome.result).toBe("death");
  });
});

it("quits with the room", () => {
  expect(safely().say("hall", "quit").outcome).toEqual({ result: "quit", room: "hall" });
});

it("starts a castle that cannot be won, since only the checker searches", () => {
  expect(play(castle, { world: worldOf({ cell: {} }) }).now().prompt.choices).toEqual([]);
});

it("refuses to start a malformed castle, with the first problem's line", () => {
  const options = { world: worldOf({ a: { exits: ["b"] }, c: { danger: 101 } }) };
  expect(refused(startSession(castle, { options }))).toEqual({
    code: "invalid_world",
    line: 6,
    message: expect.stringMatching(/^Line 6: There is no room "b".* 1 more problem\.$/),
  });
});

describe("a save", () => {
  const game = safely();
  game.say("hall", "vault", "attic", "look", "i", "map", "quit");
  const save = game.session.save();
  const change = (turn, index, fields) => (lines) => Object.assign(lines[turn + 1].events[index], fields);

  it("carries the validated world, and no YAML", () => {
    expect(JSON.parse(save.split("\n")[0]).options.world.rooms[3]).toEqual({
      id: "attic",
      name: "The attic",
      text: "In attic.",
      finds: ["key"],
      exits: [{ to: "hall" }],
    });
  });

  it.each([
    ["an exit to nowhere", ([header]) => header.options.world.rooms.pop(), 1],
    ["an unknown item", ([header]) => header.options.world.items.pop(), 1],
    ["another start", change(0, 1, { room: "hall" }), 2],
    ["a door that is not there", change(1, 0, { door: "vault" }), 3],
    ["a leap", change(1, 1, { room: "vault" }), 3],
    ["a lock in a room that is not there", change(2, 0, { room: "constructor" }), 4],
    ["an item from another room", change(3, 2, { item: "gold" }), 5],
    ["a look at an unseen room", change(4, 0, { room: "vault" }), 6],
    ["an item not held", change(5, 0, { items: ["gold"] }), 7],
    ["a map of unseen rooms", change(6, 0, { visited: ["vault"] }), 8],
    ["an ending not reached", change(7, 0, { result: "treasure" }), 9],
    ["a death out of nowhere", change(7, 0, { type: "died", death: null }), 9],
  ])("is refused with %s", (_, edit, line) => {
    expect(refused(openEdited(castle, save, edit))).toMatchObject({ code: "invalid_save", line });
  });
});

it.each(["examine room", "look at the door", "Inspect umbrellas"])("takes %s as look", (text) => {
  expect(play(castle).say(text).events).toMatchObject([{ type: "looked" }]);
});
