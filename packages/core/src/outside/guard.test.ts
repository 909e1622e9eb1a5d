import { describe, expect, it } from "vitest";
import * as z from "zod/mini";
import { accepted, around, refused } from "../../test/play.ts";
import {
  choiceOption,
  defineProgram,
  fail,
  field,
  integerOption,
  listOption,
  ok,
  textOption,
} from "../authoring.ts";
import { resumeSession, startSession } from "../index.ts";

const counter = {
  id: "count",
  title: "Count",
  events: { began: {}, added: { by: field.integer() } },
  initial: () => ({ total: 0, seen: [] }),
  start: () => [{ type: "began" }],
  decide: () => ok([{ type: "added", by: 1 }]),
  evolve: (state, event) => ({ ...state, total: state.total + (event.by ?? 0) }),
  prompt: () => ({ name: "more", kind: "text", text: "More?" }),
  help: { more: "Type anything." },
  view: ({ total }) => ({ total }),
  progress: ({ total }) => `${total} so far`,
  outcome: ({ total }) => (total > 2 ? { result: "ended" } : null),
  describe: ({ type }) => ({ type, text: "Done." }),
};

const start = (changes, options) => startSession(defineProgram({ ...counter, ...changes }), { options });
const gives = (...events) => ({ decide: () => ok(events) });
/** Misbehaves only once a turn has been played. */
const later = (name, misbehave) => ({
  [name]: (state) => (state.total > 0 ? misbehave() : counter[name](state)),
});
const boom = () => null.boom;

it.each([
  [{ id: "My Game" }, "its id must be"],
  [{ title: undefined }, "needs a title"],
  [{ kind: "toy" }, "its kind must be"],
  [{ version: 0 }, "its version must be"],
  [{ evolve: undefined, view: 3 }, "it lacks evolve and view"],
  [{ help: undefined }, "it has no help"],
  [{ help: { more: () => "hi" } }, 'the help under "more" must be text'],
  [{ seats: 2 }, "seats must be a function"],
  [{ alows: () => true }, '"alows" is no part of a program'],
  [{ start: () => ok([{ type: "began" }]) }, "start must give its events as a list"],
  [{ events: undefined }, "declares no events"],
  [{ events: { quit: {} } }, '"quit" is reserved'],
  [{ events: { began: { type: field.text() } } }, "a field called type"],
  [{ events: { began: { by: field.integer } } }, "began.by is not a schema"],
  [{ options: { seed: textOption("") } }, '"seed" is reserved'],
  [{ options: { noHints: textOption("") } }, '"noHints" is reserved'],
  [{ options: { "best-of": textOption("") } }, "camelCase"],
  [{ options: { bestOf: textOption(""), bestof: textOption("") } }, "differ only in letter case"],
  [{ options: { most: z.int() } }, "must be made by integerOption"],
  [
    { options: { most: integerOption("", { min: 1, max: 5, default: 9 }) } },
    "default of the option most must be",
  ],
  [{ seats: () => 9 }, "seats must be from 1 to 8"],
  [{ initial: () => {} }, "initial must return a state"],
  [{ start: () => [] }, "start gave no events"],
  [{ setup: { schema: field.text(), from: () => ok(new Map()) } }, "setup is a Map"],
])("refuses to start a program with a mistake (%#)", (changes, message) => {
  expect(() => start(changes)).toThrow(message);
});

it.each([
  [gives(), "decide gave no events"],
  [{ decide: () => [{ type: "added", by: 1 }] }, "decide must return ok(…) or fail"],
  [{ decide: () => fail("stale_prompt", "You tried that.") }, "stale_prompt, which is reserved"],
  [
    {
      initial: () => ({ total: 0, seen: new Set() }),
      evolve: (state, { by }) => (by ? { ...state, seen: state.seen.add(by) } : state),
    },
    "The state is read-only",
  ],
  [{ decide: boom }, /decide threw TypeError.*\n.*guard.test.ts:\d+/],
  [{ decide: async () => boom() }, "decide cannot be async"],
  [gives({ type: "helped", topic: "more" }), "not among its events"],
  [gives({ type: "added", by: Number.NaN }), "added.by is NaN"],
  [gives({ type: "added", by: 1n }), "added.by is a bigint"],
  [gives({ type: "added", by: "1" }), "added.by does not fit its schema"],
  [gives({ type: "added", by: 1, at: new Date(0) }), "added.at is a Date"],
  [gives({ type: "added", by: 1, more: [undefined] }), "added.more.0 is undefined"],
  [gives({ type: "added", by: 1, note: "x" }), "added.note is not declared"],
  [{ events: { began: {}, added: { by: z.coerce.string() } } }, "its schema changes added"],
  [{ events: { began: {}, added: { by: z.int().check(z.refine(boom)) } } }, "its schema threw"],
  [gives({ type: "added", by: 5 }, { type: "added", by: 1 }), "after the end"],
  [{ allows: (_, { type }) => type === "began" }, "allows refuses the event added"],
  [{ evolve: (state, { by }) => (by ? state.seen.push(by) : state) }, "evolve threw TypeError"],
  [later("view", boom), "view threw"],
  [later("view", () => new Set()), "view is a Set"],
  [later("outcome", () => "won"), "outcome must return null, or { result }"],
  [later("prompt", () => null), "asks no seat anything"],
  [later("prompt", () => ({ name: "more", text: "?" })), "a name, a text and a kind"],
  [later("prompt", () => ({ name: "more", text: "?", kind: "choice" })), "must give choices"],
  [later("prompt", () => ({ name: "other", text: "?", kind: "text" })), 'help has no text under "other"'],
  [{ helpTopic: ({ total }) => (total ? "late" : undefined) }, 'help has no text under "late"'],
  [{ describe: ({ type, by }) => (by ? { type } : null) }, "describe must return null, or { type, text }"],
  [{ describe: ({ type, by }) => (by ? { type, text: "x", turn: 9 } : null) }, "a field called turn"],
  [{ quit: () => [{ type: "added", by: 1 }] }, "quit must give events that end the game", "quit"],
])("stores nothing of a turn with a mistake (%#)", (changes, message, text = "go") => {
  const session = accepted(start(changes));
  const before = session.save();

  expect(() => session.send({ seat: 0, text })).toThrow(message);
  expect(session.save()).toBe(before);
  accepted(resumeSession(defineProgram({ ...counter, ...changes }), before));
});

it("passes on refusals, progress and every kind of field", () => {
  const all = { flag: true, size: 0.5, spot: { name: null, marks: ["x"] } };
  const spot = field.object({ name: field.nullable(field.text()), marks: field.list(field.oneOf("x", "o")) });
  const session = accepted(
    start({
      events: { ...counter.events, began: { flag: field.boolean(), size: field.number(), spot } },
      start: () => [{ type: "began", ...all }],
      decide: (state, { text }) => (text ? counter.decide(state) : fail("invalid_input", "Say something.")),
    }),
  );

  expect(around(session).refuse("").message).toBe("Say something.");
  around(session).say("go");
  expect(session.progress).toBe("1 so far");
  expect(JSON.parse(session.save().split("\n")[1]).events).toEqual([{ type: "began", ...all }]);
});

it("gives a second chance and a fresh start the program's own state", () => {
  const session = accepted(
    start({
      options: { from: integerOption("Where to start", { min: -9, max: 9, default: 0 }) },
      initial: ({ from }) => ({ total: from }),
      retry: ({ total }) => ({ label: "Again", setup: { from: total - 1 } }),
      restartFrom: (_, { total }) => ({ from: -total }),
    }),
  );
  around(session).say("a", "b", "c");
  expect([session.retry.start().progress, session.restart().progress]).toEqual(["2 so far", "-3 so far"]);
});

it("checks each kind of option", () => {
  const options = {
    suits: listOption("Suits", { values: ["hearts", "spades"], max: 2 }),
    words: listOption("Words", { max: 1 }),
    mode: choiceOption("Mode", ["easy", "hard"], { default: "easy" }),
  };
  const refusal = (given) => refused(start({ options }, given));

  expect(accepted(start({ options }, { words: [] })).save()).toContain(
    '"options":{"words":[],"mode":"easy"}',
  );
  expect(refusal({ suits: [] }).message).toBe("The option suits must list one or more of hearts and spades.");
  expect(refusal({ words: "a" }).message).toBe("The option words must be a list of words.");
  expect(refusal({ words: ["a", "b"] }).code).toBe("limit_exceeded");
});

describe("a program whose events have changed shape", () => {
  const second = defineProgram({
    ...counter,
    version: 2,
    events: { began: {}, added: { amount: field.integer() } },
    decide: () => ok([{ type: "added", amount: 1 }]),
    evolve: (state, { amount = 0 }) => ({ ...state, total: state.total + amount }),
    upgrade: (event) => (event.type === "added" ? { type: "added", amount: event.by } : event),
  });
  const old = accepted(start({}));
  around(old).say("go");

  it("names what an upgrade leaves out, and changes no option silently", () => {
    const reopen = (changes, save = old.save()) => resumeSession({ ...second, ...changes }, save);
    expect(refused(reopen({ upgrade: undefined })).message).toContain(
      '"added.amount" is from version 1 of count',
    );
    expect(() => reopen({ upgrade() {} })).toThrow("upgrade must return");

    const sized = accepted(
      start({ options: { most: integerOption("", { min: 1, max: 9 }) } }, { most: 7 }),
    ).save();
    const { options } = defineProgram({
      ...counter,
      options: { top: integerOption("", { min: 1, max: 9, default: 1 }) },
    });
    expect(refused(reopen({ options }, sized)).message).toContain('"most" is from version 1');
    const upgraded = reopen({ options, upgradeOptions: ({ most }) => ({ top: most }) }, sized);
    expect(accepted(upgraded).session.save()).toContain('"options":{"top":7}');
  });

  it("opens a game whose help and way of quitting have since changed", () => {
    const earlier = accepted(start({}));
    around(earlier).say("help", "quit");
    const changed = { ...second, help: { other: "New words." }, quit: () => [{ type: "added", amount: 3 }] };
    expect(accepted(resumeSession(changed, earlier.save())).session.history(0)).toMatchObject({
      turn: 2,
      outcome: { result: "quit" },
    });
  });

  it("reads old turns, and new ones appended under the old header", () => {
    const { session } = accepted(resumeSession(second, old.save()));
    around(session).say("go");
    const mixed = old.save() + session.save(1);

    expect(accepted(resumeSession(second, mixed)).session.save()).toBe(session.save());
    expect(session.history(0).view).toEqual({ total: 2 });
    expect(refused(resumeSession(defineProgram(counter), mixed))).toMatchObject({
      code: "newer_save",
      line: 4,
    });
  });
});

it("refuses a program that defineProgram did not make", () => {
  const byHand = { ...counter, kind: "game", version: 1, options: z.object({}), events: z.object({}) };
  expect(() => startSession(byHand)).toThrow(/defineProgram/);
});
