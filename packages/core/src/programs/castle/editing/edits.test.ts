import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { accepted, play, refused } from "../../../../test/play.ts";
import { seededRandom } from "../../../engine/index.ts";
import { builtInWorld, checkWorld, STARTER_WORLD } from "../authoring/index.ts";
import { castle } from "../index.ts";
import { writeWorld } from "../world/write.ts";
import { applyEdit, EMPTY_WORLD, formProblems, readDraft, referencesTo } from "./index.ts";
import { setValue, valueAt } from "./yaml-edits.ts";

const fixture = (name) => readFileSync(new URL(`../../../../test/fixtures/${name}`, import.meta.url), "utf8");
const edited = (text, ...edits) =>
  edits.reduce((before, edit) => accepted(applyEdit(before, edit)).text, text);

const TYPED = [
  "A sign says: keep out",
  '"Go!" she said',
  "gate # 9",
  "no",
  "007",
  "It's, [well], {odd}",
  "- a dash",
  "*star* & co",
  "|",
  "Zoë's 城 😀",
  "a\\b",
  "look",
  "__proto__",
  "? x:",
  "null",
];

const SHORT_FORMS = `format: 2
title: Short
start: A
deaths: One way.
items: { key: { name: a key }, fact: { hidden: yes } }
rooms:
    a:
        name: A
        text: &same |
            Two
            lines
        again:
        - if: KEY
          text: Kept
        - Bare
        exits: b
    b: { name: B, text: *same, finds: key, exits: { needs: key, to: c, locked: No. }, again }
    c:
        exits:
        -   hidden: true
            to: a
            needs:
            - key
            - fact
        name: C
        text:
            wrapped
            words`;

const START = {
  starter: STARTER_WORLD,
  empty: EMPTY_WORLD,
  marl: builtInWorld("marl"),
  "format 1, with CRLF": `\ufeff${fixture("format-1/world.yaml").replaceAll("\n", "\r\n")}`,
  "short forms": SHORT_FORMS,
  JSON: JSON.stringify(
    { format: 2, title: "J", start: "a", rooms: { a: { name: "A", text: "T" } } },
    null,
    2,
  ),
};

/** The world as plain data, with rooms, items and actions by id, and with nothing empty. The model edits this. */
function meaning(text) {
  const byId = (parts = []) => Object.fromEntries(parts.map(({ id, ...part }) => [id, part]));
  const world = accepted(readDraft(text));
  const texts = (prose) => (typeof prose === "string" ? [{ text: prose }] : prose);
  const rooms = world.rooms.map((room) => ({
    ...room,
    text: texts(room.text),
    again: texts(room.again),
    actions: byId(room.actions),
  }));
  return JSON.parse(JSON.stringify({ ...world, items: byId(world.items), rooms: byId(rooms) }));
}

const pruned = (model) =>
  JSON.parse(
    JSON.stringify(model, (_, value) => (Array.isArray(value) && value.length === 0 ? undefined : value)),
  );
const at = (model, path) => path.reduce((part, step) => part[step], model);

/** A random edit, and what it should do to the model, given the id that it made. */
function randomEdit(model, roll) {
  const one = (list) => list[roll(0, list.length - 1)];
  const typed = one(TYPED);
  const roomId = one(Object.keys(model.rooms));
  const room = model.rooms[roomId];
  const base = ["rooms", roomId];
  const set = (path, value) => [
    { type: "set", path, value },
    () => Object.assign(at(model, path.slice(0, -1)), { [path.at(-1)]: value === "" ? undefined : value }),
  ];
  const remove = (path) => [
    { type: "remove", path },
    () => {
      const parent = at(model, path.slice(0, -1));
      Array.isArray(parent) ? parent.splice(path.at(-1), 1) : delete parent[path.at(-1)];
    },
  ];
  const list = (path, change) => {
    const part = at(model, path.slice(0, -1));
    part[path.at(-1)] = change(part[path.at(-1)] ?? []);
  };

  const exits = room.exits.map((_, index) => [...base, "exits", index]);
  const actions = Object.keys(room.actions).map((id) => [...base, "actions", id]);
  const conditional = ["text", "again"].flatMap((key) =>
    (room[key] ?? []).slice(0, -1).map((_, index) => [...base, key, index]),
  );
  const itemList = one([
    [...base, "finds"],
    ...[...exits, ...actions].map((path) => [...path, one(["needs", "spends", "gives"])]),
    ...conditional.map((path) => [...path, one(["if", "unless"])]),
  ]);
  const items = Object.keys(model.items);
  const unjoined = Object.keys(model.rooms).filter(
    (id) => !room.exits.some(({ to }) => to === id) && !(id in room.actions),
  );
  const locked = exits.filter((path) => at(model, path).needs?.length);
  const everyPart = () =>
    Object.values(model.rooms).flatMap((each) => [
      each,
      ...each.exits,
      ...Object.values(each.actions),
      ...each.text,
      ...(each.again ?? []),
    ]);

  return one(
    [
      set(["title"], typed),
      set([...base, "name"], typed),
      set([...base, "closing"], one([typed, "", `${typed}\n\n  ${typed}`])),
      set([...base, "danger"], one([0, 35, undefined])),
      set([...base, "ending"], one(["doom", undefined])),
      room.text.length > 1
        ? set([...base, "text", roll(0, room.text.length - 1), "text"], typed)
        : [{ type: "set", path: [...base, "text"], value: typed }, () => (room.text[0].text = typed)],
      exits[0] && set([...one(exits), "label"], one([typed, ""])),
      actions[0] && set([...one(actions), "text"], typed),
      model.deaths[0] && set(["deaths", roll(0, model.deaths.length - 1)], typed),
      ...[exits, actions, conditional, model.deaths.map((_, index) => ["deaths", index])].map(
        (paths) => paths[0] && remove(one(paths)),
      ),
      [{ type: "addDeath", text: typed }, () => model.deaths.push(typed)],
      [
        { type: "addRoom", name: typed, from: roomId, hasWayBack: true },
        (id) => {
          room.exits.push({ to: id });
          model.rooms[id] = { name: typed, text: [{ text: "" }], exits: [{ to: roomId }], actions: {} };
        },
      ],
      unjoined[0] && [
        { type: "addExit", from: roomId, to: unjoined[0] },
        () => room.exits.push({ to: unjoined[0] }),
      ],
      [{ type: "addAction", room: roomId, label: typed }, (id) => (room.actions[id] = { label: typed })],
      [{ type: "addVariant", path: [...base, "text"] }, () => room.text.splice(-1, 0, { text: "" })],
      items.length < 30 && [
        { type: "addItem", name: typed, isHidden: false, path: itemList },
        (id) => {
          model.items[id] = { name: typed };
          list(itemList, (ids) => [...ids, id]);
        },
      ],
      ...items.slice(-3).map((item) => {
        const isListed = !at(model, itemList)?.includes(item);
        return [
          { type: "toggleItem", path: itemList, item, isListed },
          () => list(itemList, (ids) => (isListed ? [...ids, item] : ids.filter((id) => id !== item))),
        ];
      }),
      room.text.length > 2 && [
        { type: "moveUp", path: [...base, "text", 1] },
        () => room.text.splice(0, 2, room.text[1], room.text[0]),
      ],
      ...locked.map((path) => {
        const barrier = one([
          { locked: typed },
          { otherwise: model.start },
          { otherwise: one(Object.keys(model.rooms)) },
          { hidden: true },
        ]);
        return [
          { type: "setBarrier", path, barrier },
          () =>
            Object.assign(
              at(model, path),
              { locked: undefined, otherwise: undefined, hidden: undefined },
              barrier,
            ),
        ];
      }),
      roomId !== model.start && [
        { type: "delete", kind: "rooms", id: roomId },
        () => {
          delete model.rooms[roomId];
          for (const other of Object.values(model.rooms))
            other.exits = other.exits.filter(({ to }) => to !== roomId);
          for (const part of everyPart()) if (part.otherwise === roomId) part.otherwise = undefined;
        },
      ],
      items[0] && [
        { type: "delete", kind: "items", id: items[0] },
        () => {
          delete model.items[items[0]];
          for (const each of Object.values(model.rooms)) {
            for (const key of ["text", "again"])
              each[key] = each[key]?.filter((variant) => !variant.if?.includes(items[0]));
            if (each.again?.length === 1 && each.again[0].text === "") each.again = undefined;
          }
          for (const part of everyPart())
            for (const key of ["finds", "needs", "spends", "gives", "if", "unless"])
              part[key] = part[key]?.filter((id) => id !== items[0]);
        },
      ],
    ].filter(Boolean),
  );
}

it.each(Object.keys(START))(
  "random edits to %s parse, mean what was entered, and keep the comments",
  (name) => {
    const comments = (text) => text.match(/(?<=\s|^)# [^9].*/g) ?? [];
    for (let run = 0; run < (name === "marl" ? 1 : 8); run++) {
      const roll = seededRandom(name)("edits", run);
      let text = START[name];
      for (let step = 0; step < 40; step++) {
        const model = meaning(text);
        const [edit, change] = randomEdit(model, roll);
        const context = `${JSON.stringify(edit)}\n${text}`;
        const { value: result, error } = applyEdit(text, edit);
        expect(error, context).toBeUndefined();
        const after = meaning(result.text);
        change(result.id);
        // Reading a draft refuses any dangling reference.
        expect(pruned(after), context).toEqual(pruned(model));
        if (/^(set|add)/.test(edit.type)) expect(comments(result.text), context).toEqual(comments(text));
        text = result.text;

        // A save keeps the world and not its text, so a link from a save writes it out again.
        const written = readDraft(writeWorld(JSON.parse(JSON.stringify(readDraft(text).value))));
        expect(written.error, context).toBeUndefined();
        expect(writeWorld(written.value), context).toBe(writeWorld(readDraft(text).value));
      }
    }
  },
);

describe("an edit to the starter", () => {
  const changedLines = (edit) => {
    const [before, after] = [STARTER_WORLD, edited(STARTER_WORLD, edit)].map((text) => text.split("\n"));
    return [
      before.filter((line) => !after.includes(line)).length,
      ...after.filter((line) => !before.includes(line)),
    ];
  };

  it.each([
    [
      { type: "set", path: ["rooms", "yard", "again"], value: "gate # 9" },
      [1, '    again: "gate # 9" # for later visits'],
    ],
    [{ type: "addExit", from: "shed", to: "lane" }, [1, "    exits: [yard, lane]"]],
    [
      { type: "addRoom", name: "The Wine Store", from: "mill", hasWayBack: true },
      [
        0,
        "      - wine-store",
        "  wine-store:",
        "    name: The Wine Store",
        '    text: ""',
        "    exits: [mill]",
      ],
    ],
  ])("changes only its own lines: %j", (edit, lines) => {
    expect(changedLines(edit)).toEqual(lines);
  });

  it.each(TYPED)("gives the player %s to read", (value) => {
    const world = edited(STARTER_WORLD, { type: "set", path: ["rooms", "yard", "text"], value });
    expect(play(castle, { world }).now().view.text).toBe(value);
  });

  it("lets a player type a name that another room once had", () => {
    const name = (id, value) => ({ type: "set", path: ["rooms", id, "name"], value });
    const world = edited(
      STARTER_WORLD,
      name("shed", "Barn"),
      name("yard", "Court"),
      name("mill", "The Shed"),
      { type: "addRoom", name: "Yard", from: "yard", hasWayBack: true },
      { type: "set", path: ["rooms", "yard-2", "text"], value: "New." },
    );
    const game = play(castle, { world, danger: 0 });
    expect(["shed", "court", "barn", "court", "yard"].map((typed) => game.say(typed).view.name)).toEqual([
      "The Shed",
      "Court",
      "Barn",
      "Court",
      "Yard",
    ]);
  });

  it("keeps the comments beside a member that is removed from brackets", () => {
    const world = STARTER_WORLD.replace("[mill, shed, lane]", "[mill, # one\n      shed, # two\n      lane]");
    for (const index of [0, 1, 2])
      expect(edited(world, { type: "remove", path: ["rooms", "yard", "exits", index] })).toMatch(
        /# one.*# two/s,
      );
  });

  it("is refused, with the reason, if it would break the file", () => {
    expect(
      refused(applyEdit(STARTER_WORLD, { type: "delete", kind: "rooms", id: "yard" })).message,
    ).toContain("starts in this room");
    expect(
      refused(applyEdit(STARTER_WORLD, { type: "set", path: ["danger"], value: 101 })).message,
    ).toContain("0 to 100");
    expect(refused(applyEdit("title: [", { type: "set", path: ["title"], value: "A" })).line).toBe(1);
  });
});

it("lists what refers to a room or an item, and what is still blank", () => {
  const world = accepted(readDraft(STARTER_WORLD));
  const texts = (kind, id) => referencesTo(world, kind, id).map(({ text }) => text);
  expect(texts("rooms", "millrace")).toEqual(["A locked exit from The Mill no longer leads there instead"]);
  expect(texts("items", "lamp")).toEqual([
    "In The Shed, it is no longer found",
    "In The Mill, it is no longer needed by a choice",
    "In The Loft, it is no longer needed or used up by a choice",
  ]);
  expect(formProblems(world, [])).toEqual([]);
  expect(formProblems(accepted(readDraft(EMPTY_WORLD)), []).map(({ path }) => path)).toEqual([
    ["rooms", "entrance", "text"],
  ]);
});

it.each(["One\u2028two.", "An unfinished sentence"])(
  "keeps %j apart from the comment on its line",
  (text) => {
    const edited = setValue(STARTER_WORLD, ["rooms", "yard", "again"], text);
    expect([valueAt(edited, ["rooms", "yard", "again"]), checkWorld(edited).problems]).toEqual([text, []]);
  },
);

it("gives a name to a hidden fact that is made an item", () => {
  const added = applyEdit(STARTER_WORLD, { type: "addItem", name: "gate open", isHidden: true }).value;
  const blank = applyEdit(added.text, { type: "set", path: ["items", added.id, "name"], value: "" }).value;
  const shown = applyEdit(blank.text, { type: "setHidden", id: added.id, isHidden: false }).value;
  expect(readDraft(shown.text).value.items.at(-1)).toEqual({ id: "gate-open", name: "gate-open" });
});

describe("two rooms whose names are swapped", () => {
  const named = (shed, mill) =>
    [
      ["shed", shed],
      ["mill", mill],
    ].reduce(
      (text, [id, value]) => applyEdit(text, { type: "set", path: ["rooms", id, "name"], value }).value.text,
      STARTER_WORLD,
    );
  const start = (options = {}) => play(castle, { world: named("Mill", "Shed"), danger: 0, ...options });

  it("are reached by the name shown, by each choice's value, and in a route by id", () => {
    expect(start().say("shed").view.room).toBe("mill");
    const { prompt, view } = start().now();
    const taken = prompt.choices.map(({ value }) => start().say(value).view.room);
    expect(taken).toEqual(view.ways);
    expect(start({ route: ["shed"] }).now().view.room).toBe("shed");
  });

  it("are warned of if they become alike", () => {
    expect(checkWorld(named("Barn", "barn")).problems.map(({ code }) => code)).toContain("duplicate_name");
  });
});

describe.each(["Press the # key to win.", "The code is #42, so remember it."])("the cut text %s", (words) => {
  const text = EMPTY_WORLD.replace('""', words);
  const path = ["rooms", "entrance", "text"];
  const isCut = (draft) => checkWorld(draft).problems.some(({ code }) => code === "text_cut_short");

  it("is shown whole in the forms, and an edit of it leaves no comment behind", () => {
    expect(accepted(readDraft(text)).rooms[0].text).toBe(words);
    const typed = edited(text, { type: "set", path, value: "New." });
    expect([valueAt(typed, path), typed.includes("#")]).toEqual(["New.", false]);
    expect(valueAt(edited(text, { type: "addVariant", path }), [...path, 1, "text"])).toBe(words);
  });

  it("is written whole by an edit elsewhere", () => {
    const after = edited(`${text}deaths: ${words}\n`, { type: "addDeath", text: "Other." });
    expect([isCut(text), isCut(after)]).toEqual([true, false]);
    expect([valueAt(after, path), valueAt(after, ["deaths"])]).toEqual([words, [words, "Other."]]);
  });
});

it("sends a cut text that the forms cannot show to its line", () => {
  expect(refused(readDraft(EMPTY_WORLD.replace('""', "&more words"))).line).toBe(7);
});

it("takes a comma in a list of deaths for a cut only before an unquoted one", () => {
  const isCut = (deaths) =>
    checkWorld(`${EMPTY_WORLD}deaths: ${deaths}\n`).problems.some(({ code }) => code === "text_cut_short");
  expect(["[You slip, and fall.]", '["You slip.", "oops"]'].map(isCut)).toEqual([true, false]);
});
