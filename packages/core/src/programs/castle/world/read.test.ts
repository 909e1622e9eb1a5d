import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accepted, play, refused } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { resumeSession } from "../../../engine/index.ts";
import { decodeText } from "../../../text/decode.ts";
import { checkWorld, STARTER_WORLD } from "../authoring/index.ts";
import { readDraft } from "../editing/draft.ts";
import { castle } from "../index.ts";
import { playableWorldInLink, worldLink } from "../link.ts";
import { parseWorld, readWorld } from "./read.ts";

const starter = accepted(parseWorld(STARTER_WORLD));

describe("files as people type them", () => {
  it.each([
    ["CRLF", STARTER_WORLD.replaceAll("\n", "\r\n")],
    ["CR", STARTER_WORLD.replaceAll("\n", "\r")],
    ["a byte-order mark", `\ufeff${STARTER_WORLD}`],
    ["no brackets around one member", STARTER_WORLD.replace(/\[(\w+)\]/g, "$1")],
    ["an id in another case", STARTER_WORLD.replace("[mill, shed", "[Mill, SHED")],
    ["an empty optional key", STARTER_WORLD.replace("ending: exit", "ending: exit\n    exits:")],
    ["an alias", STARTER_WORLD.replace("start: yard", "start: &home yard").replace("[yard]", "[*home]")],
  ])("reads %s", (_, text) => {
    expect(accepted(parseWorld(text))).toEqual(starter);
  });

  it.each(["no", "null", "true", "1e3", "constructor", "__proto__", "café", "go home", "to"])(
    "plays and saves a room and an item called %s",
    (id) => {
      const text = STARTER_WORLD.replace(/\bshed\b/g, id).replace(/(?<= {2}|\[|needs: |spends: )lamp/g, id);
      const game = play(castle, { world: text, danger: 0 });
      expect(game.say(id.toUpperCase()).view).toMatchObject({ room: id, items: [id] });
      expect(accepted(resumeSession(castle, game.session.save())).session.save()).toBe(game.session.save());
      expect(checkWorld(text).problems).toEqual([]);
    },
  );

  it("keeps numbers as text, and drops what could act on a terminal", () => {
    const [room] = accepted(parseWorld(worldOf({ a: { name: 1984, text: "One\u001b[2J\nTwo" } }))).rooms;
    expect([room.name, room.text]).toEqual(["1984", "One[2J\nTwo"]);
  });
});

/** Each case is a change to the starter. The problem must be on the changed line, unless it names another. */
it.each([
  ["text: Something with", "text: It says: look at", "bad_yaml", "in quotes"],
  ["    name: The Shed", "\tname: The Shed", "bad_yaml", "Indent with spaces"],
  ["text: Something", "text: !Bang Something", "bad_yaml", "in quotes"],
  ["text: The miller's gold is yours.", "text: *sigh", "bad_yaml", "cannot start with *"],
  ["deaths:", "---\ndeaths:", "bad_yaml", "three dashes"],
  ["{ name: a floury key }", "{ [a]: b }", "bad_yaml", "bracket cannot come"],
  ["format: 2", "format:\u00a02", "bad_yaml", "non-breaking space"],
  ["# A castle", "```yaml\n# A castle", "bad_yaml", "Markdown"],
  ["format: 2", "format: 3", "newer_format", "Upgrade"],
  ["format: 2", "format: one", "invalid_value", "must be 1"],
  ["format: 2", "format:", "missing_key", 'Add "format: 2"'],
  ["name: The Shed", "nmae: The Shed", "unknown_key", "Did you mean name?"],
  ["again: The", "smell: The", "unknown_key", "use one of name, text"],
  ["a floury key", "a key, floury", "unknown_key", "text with a comma"],
  ["again: The", "name: The", "duplicate_key", "Keep one"],
  ["  shed:\n", "  Yard:\n", "duplicate_id", "ignoring case"],
  ["  shed:\n", "  12:\n", "invalid_id", "all digits"],
  ["  shed:\n", "  Look:\n", "invalid_id", "is a command"],
  ["  shed:\n", '  "a\\e":\n', "invalid_id", "cannot be typed"],
  ["[mill, shed", "[mill, shde", "unknown_room", 'Did you mean "shed"?'],
  ["[mill, shed, lane]", "mill, shed, lane", "unknown_room", "square brackets"],
  ["[mill, shed", "[The Mill, shed", "unknown_room", 'Did you mean "mill"?'],
  ["to: cellar", "to: [cellar, loft]", "invalid_value", "takes one room"],
  ["- loft", "- { to: loft, hidden: true }", "invalid_exit", "must need an item"],
  [
    "- loft",
    "- { to: loft, needs: key, hidden: true, locked: No. }",
    "invalid_exit",
    "both locked and hidden",
  ],
  ["hidden: true }", "hidden: maybe, name: x }", "invalid_value", "true or false"],
  ["{ hidden: true }", "{ hidden: false }", "missing_key", "has no name"],
  ["      brake:", "      Mill:", "duplicate_id", "Give the action another id"],
  ["      brake:", "      look:", "invalid_id", "is a command"],
  ["      brake:", `      ${"b".repeat(121)}:`, "invalid_id", "too long"],
  ["gives: turning", "gives: moon", "unknown_item", "Add it under items"],
  ["spends: lamp", "if: lamp", "unknown_key", "use one of label"],
  [
    "- text: The lamp shows a small iron door.",
    "- { unless: key, text: No. }",
    "missing_key",
    "when no other fits",
  ],
  ["  shed:\n", "    shed:\n", "unknown_key", "Check its indentation"],
  ["start: yard", "start: constructor", "unknown_room", "Add it under rooms"],
  ["needs: lamp", "needs: toString", "unknown_item", "Add it under items"],
  ["[mill, shed", "[mill, mill, shed", "duplicate_exit", "Keep one"],
  ["- loft", "- { to: loft, locked: No. }", "invalid_exit", "must need an item"],
  ["- loft", "- { to: loft, otherwise: yard }", "invalid_exit", "must need an item"],
  ["- loft", "- { to: loft, needs: key, locked: No., otherwise: yard }", "invalid_exit", "both"],
  ["danger: 15", "danger: 101", "invalid_value", "from 0 to 100"],
  ["danger: 15", "danger: -1", "invalid_value", "from 0 to 100"],
  ["danger: 15", "danger: 1.5", "invalid_value", "whole number"],
  ["ending: exit", "ending: win", "invalid_value", "treasure, exit or doom"],
  ["name: The Shed", "name: [The Shed]", "invalid_value", "must be text"],
  ["key: { name: a floury key }", "key: a floury key", "invalid_value", 'Give it "name: …"'],
  ["items:\n", "items: [key]\nstuff:\n", "invalid_value", "each item under its id"],
])("reports %j changed to %j", (before, after, code, fix) => {
  const line = STARTER_WORLD.slice(0, STARTER_WORLD.indexOf(before)).split("\n").length;
  expect(readWorld(STARTER_WORLD.replace(before, after)).problems).toContainEqual(
    expect.objectContaining({
      severity: "error",
      code,
      line,
      message: expect.stringContaining(fix),
    }),
  );
});

it.each([
  ["Catch hold of a sail", "Back", "name_is_command"],
  ["name: The Shed", `name: ${"Shed ".repeat(30)}`, "name_too_long"],
  ["an oil lamp", "lamp ".repeat(30), "name_too_long"],
  ["name: The Shed", "name: Map", "name_is_command"],
])("warns when %s becomes %j, and still plays it", (before, after, code) => {
  const text = STARTER_WORLD.replace(before, after);
  expect(checkWorld(text)).toMatchObject({ ok: true, problems: [{ severity: "warning", code }] });
  accepted(parseWorld(text));
});

it.each([
  ["The lamp shows a", "Lamp #12 shows a", "Lamp #12 shows a small iron door."],
  ["hangs from a nail.", "hangs from nail\n      #9 on the wall."],
  ["text: Something with", "text:\n      #9 says the door.\n      Something with"],
  ["finds you.", "finds\n    #1 in the queue."],
  ["text: Something with", "text: &c. Something with"],
  ["text: Something with", "text: ! Something with"],
  [/deaths:.*\n.*/, "deaths: [A stone falls, and you die.]"],
  ["Something with a wick hangs from a nail.", "Press the # key to win.", "Press the # key to win."],
  ["finds you.", "finds you, # or not.", "finds you, # or not."],
])(
  "refuses a file in which %s becomes %j, never shows it cut in the forms, and plays it from a link",
  (before, after, whole) => {
    const text = STARTER_WORLD.replace(before, after);
    expect(checkWorld(text)).toMatchObject({
      ok: false,
      problems: [{ severity: "error", code: "text_cut_short" }],
    });
    expect(parseWorld(text).ok).toBe(false);
    expect(parseWorld(accepted(playableWorldInLink(worldLink(text, "").link)))).toEqual({
      ok: true,
      value: readWorld(text).parsedWorld.world,
    });

    // What the forms cannot show whole is mended in the draft's text.
    if (whole) expect(JSON.stringify(accepted(readDraft(text)))).toContain(whole);
    else expect(refused(readDraft(text)).line).toBe(checkWorld(text).problems[0].line);
  },
);

it("does not take a real anchor, or a key that is commented out, for lost text", () => {
  const text = STARTER_WORLD.replace("text: Something", "text: &same Something")
    .replace("The miller's gold is yours.", "*same")
    .replace("    finds: [lamp]", "    #again: Not yet.\n    finds: [lamp]");
  expect(checkWorld(text).problems).toEqual([]);
});

it("warns of a file that was read as Windows-1252, on its first accented line", () => {
  const saved = Buffer.from(STARTER_WORLD.replace("The Shed", "Le Café"));
  const { text, encoding } = decodeText(Buffer.concat([saved, Buffer.from([0x23, 0x92])]));
  expect(checkWorld(text, encoding).problems).toMatchObject([
    { severity: "warning", code: "not_utf8", line: 22 },
  ]);
});

it.each([
  [{ actions: {} }],
  [{ ending: "exit", closing: "Bye." }],
  [{ text: [{ if: "key", text: "A." }, { text: "B." }] }],
  ...[
    { label: "Go" },
    { needs: ["key"] },
    { spends: "key" },
    { gives: "key" },
    { needs: "key", hidden: true },
  ].map((keys) => [{ exits: [{ to: "a", ...keys }] }]),
])("says to raise the format for %j in format 1", (room) => {
  expect(readWorld(worldOf({ a: room }, { items: ["key"], format: 1 })).problems).toEqual([
    { severity: "error", code: "older_format", line: 6, message: expect.stringContaining('"format: 2"') },
  ]);
  accepted(parseWorld(worldOf({ a: room }, { items: ["key"] })));
});

it.each(["", "# nothing", "just words", "- a\n- b"])("says what a world needs when given %j", (text) => {
  expect(refused(parseWorld(text)).message).toContain('Give it "format: …", "title: …"');
});

describe("limits", () => {
  const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
  const rooms = (count) => Object.fromEntries(names(count).map((id) => [id, {}]));
  const bomb = names(30).map((id, index) => `${id}: &${id} [${index ? `*n${index - 1}, `.repeat(9) : "x"}]`);

  it("are reached, and not passed, by the largest world", () => {
    const largest = worldOf(rooms(500), { items: names(30) });
    accepted(parseWorld(`${largest}\n#`.padEnd(256 * 1024, "x")));
  });

  it.each([
    ["256 KiB", "#".repeat(256 * 1024 + 1)],
    ["500 rooms", worldOf(rooms(501))],
    ["30 items", worldOf(rooms(1), { items: names(31) })],
    ["16 items in format 1", worldOf(rooms(1), { items: names(17), format: 1 })],
    ["aliases", bomb.join("\n")],
  ])("refuse a world past %s", (limit, text) => {
    expect(refused(parseWorld(text))).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringContaining(limit),
    });
  });

  it.each(["[", "{a: ", "- ", "? ", "a: ", "[a: "])(
    "refuse endless nesting of %j before it overflows the stack",
    (opener) => {
      expect(readWorld(opener.repeat(50_000)).problems).toMatchObject([
        { line: 1, message: expect.stringContaining("Too many brackets") },
      ]);
    },
  );

  it("stop reading a file that is nothing but mistakes", () => {
    expect(readWorld("- @\n".repeat(5000)).problems).toHaveLength(1);
    const { problems } = readWorld(worldOf({ a: { exits: Array(5000).fill("nowhere") } }));
    expect([problems.length, problems.at(-1).code]).toEqual([501, "limit_exceeded"]);
  });

  it("refuse an alias inside itself", () => {
    expect(readWorld("a: &a [*a]").problems[0].code).toBe("bad_yaml");
  });
});

it("gives any damaged file a report whose lines are in the file", () => {
  const splice = fc.tuple(
    fc.nat(STARTER_WORLD.length),
    fc.nat(40),
    fc.stringMatching(/^[\n :{}[\],"&*!?a-]{0,4}$/),
  );
  fc.assert(
    fc.property(splice, ([at, cut, put]) => {
      const text = STARTER_WORLD.slice(0, at) + put + STARTER_WORLD.slice(at + cut);
      const lines = text.split("\n").length;
      return checkWorld(text).problems.every(({ line }) => line >= 1 && line <= lines);
    }),
    { seed: 1, numRuns: 200 },
  );
});
