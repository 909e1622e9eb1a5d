// These files were written by a release, and must open in every later one. Never regenerate them.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { accepted, around, play } from "../../test/play.ts";
import { createRegistry, openSave } from "../engine/index.ts";
import { castle } from "./castle/index.ts";
import { builtInPrograms } from "./index.ts";

it.each([
  ["quiz", ["A"], { view: { name: "Zoë", length: 4, score: -3 } }],
  ["castle", ["laundry"], { view: { room: "laundry", items: ["candle", "key"], moves: 6 } }],
  ["castle-death", [], { outcome: { result: "death", room: "yard" } }],
  ["rps", ["r"], { view: { score: [0, 1], last: { moves: ["scissors", "rock"] } } }],
  [
    "rps-computer",
    [],
    {
      outcome: { result: "ended" },
      events: expect.arrayContaining([expect.objectContaining({ type: "habit_found" })]),
    },
  ],
  [
    "complement",
    [],
    {
      events: expect.arrayContaining([
        expect.objectContaining({ text: expect.stringMatching(/TGAC.*CAGT/s) }),
      ]),
    },
  ],
  [
    "stats",
    ["-1"],
    {
      events: expect.arrayContaining([
        expect.objectContaining({ text: expect.stringContaining("2, 9, 10") }),
      ]),
    },
  ],
  [
    "crud",
    [],
    {
      events: expect.arrayContaining([
        expect.objectContaining({ text: expect.stringContaining("360287970189639680") }),
      ]),
    },
  ],
])("opens format 1 of %s whole, and plays on", async (name, inputs, expected) => {
  const text = readFileSync(new URL(`../../test/fixtures/format-1/${name}.jsonl`, import.meta.url), "utf8");
  const { session, torn } = accepted(await openSave(createRegistry(builtInPrograms), text));
  expect([session.turn, torn]).toEqual([text.trimEnd().split("\n").length - 2, false]);

  around(session).say(...inputs);
  expect(session.history(0)).toMatchObject(expected);
});

it("plays a format-1 world file to its treasure", () => {
  const world = readFileSync(new URL("../../test/fixtures/format-1/world.yaml", import.meta.url), "utf8");
  const route = ["shed", "yard", "mill", "loft", "mill", "cellar", "hoard"];
  expect(play(castle, { world, danger: 0 }).say(...route).outcome).toEqual({
    result: "treasure",
    room: "hoard",
  });
});

it("opens a save of version 2 of the quiz", async () => {
  const text = readFileSync(new URL("../../test/fixtures/quiz-2/quiz.jsonl", import.meta.url), "utf8");
  const { session } = accepted(await openSave(createRegistry(builtInPrograms), text));
  expect(session.history(0)).toMatchObject({
    turn: 6,
    view: { offered: ["complement", "expand"], score: -2, review: { practice: { length: 6 } } },
    outcome: { result: "ended" },
  });
});

it("opens a save of version 3 of the quiz", async () => {
  const text = readFileSync(new URL("../../test/fixtures/quiz-3/quiz.jsonl", import.meta.url), "utf8");
  const { session } = accepted(await openSave(createRegistry(builtInPrograms), text));
  expect(session.history(0).view.review).toMatchObject({
    questions: { translate: { attempts: 2 } },
    mistake: { times: 3 },
  });
});

it("opens a save of version 4 of the quiz", async () => {
  const text = readFileSync(new URL("../../test/fixtures/quiz-4/quiz.jsonl", import.meta.url), "utf8");
  const { session } = accepted(await openSave(createRegistry(builtInPrograms), text));
  expect(session.history(0)).toMatchObject({
    view: { title: "Week 5", offered: ["replicate", "mutation"] },
    outcome: { result: "completed", right: 0, total: 2 },
  });
});
