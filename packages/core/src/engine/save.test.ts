import fc from "fast-check";
import { describe, expect, it } from "vitest";
import guess from "../../../../examples/guess.mjs";
import { accepted, openEdited, play, refused } from "../../test/play.ts";
import { quiz } from "../programs/quiz/index.ts";
import { rps } from "../programs/rps/index.ts";
import { resumeSession } from "./index.ts";
import { replaySave } from "./replay.ts";

const game = play(quiz, { length: 3 });
game.say("Ada", "help", "1", "AAA", "quit");
const save = game.session.save();

it("is a header, then a line for each turn, with no prose", () => {
  const [header, ...turns] = save
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(header).toEqual({ format: 1, program: "quiz", version: 4, seed: "test", options: { length: 3 } });
  expect(turns.map(({ input }) => input)).toEqual([null, "Ada", "help", "1", "AAA", "quit"]);
  expect(save).not.toContain('"text"');
  expect(save.endsWith(game.session.save(3))).toBe(true);
  expect(game.session.save(3)).toMatch(/^{"turn":4,/);
});

it.each([
  ["CRLF", save.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\ufeff${save}`],
  ["no last newline", save.trimEnd()],
  ["blank lines at the end", `${save}\n\n`],
])("opens with %s", (_, text) => {
  const { session, torn } = accepted(resumeSession(quiz, text));
  expect([session.save(), torn]).toEqual([save, false]);
});

it("drops a last line that was torn at any point, and says so", () => {
  const start = save.trimEnd().lastIndexOf("\n") + 1;
  for (let end = start + 1; end < save.length - 1; end++) {
    const { session, torn } = accepted(resumeSession(quiz, save.slice(0, end)));
    expect([session.turn, torn]).toEqual([4, true]);
  }
});

describe("refuses, by line,", () => {
  const set = (line, fields) => (lines) => Object.assign(lines[line - 1], fields);

  it.each([
    ["a newer format", set(1, { format: 2 }), "newer_save", 1],
    ["a newer program", set(1, { version: 99 }), "newer_save", 1],
    ["no format", set(1, { format: "1" }), "invalid_save", 1],
    ["no seed", set(1, { seed: 7 }), "invalid_save", 1],
    ["bad options", set(1, { options: { length: -1 } }), "invalid_save", 1],
    ["no turns", (lines) => lines.splice(1), "invalid_save", 2],
    ["an opening with an input", set(2, { input: "x" }), "invalid_save", 2],
    ["a missing turn", (lines) => lines.splice(3, 1), "invalid_save", 4],
    ["a seat that is not there", set(3, { seat: 1 }), "invalid_save", 3],
    ["a turn without events", set(3, { events: [] }), "invalid_save", 3],
    ["an unknown event", set(3, { events: [{ type: "won" }] }), "invalid_save", 3],
    [
      "an unknown help topic",
      set(4, { events: [{ type: "helped", topic: "constructor" }] }),
      "invalid_save",
      4,
    ],
    ["a quit that skips the program's own", set(7, { events: [{ type: "quit" }] }), "invalid_save", 7],
    ["an event after the end", (lines) => lines[6].events.push(lines[6].events[0]), "invalid_save", 7],
    ["a turn after the end", (lines) => lines.push({ ...lines[3], turn: 6 }), "invalid_save", 8],
  ])("%s", (_, edit, code, line) => {
    expect(refused(openEdited(quiz, save, edit))).toMatchObject({ code, line });
  });

  it("a broken line that was written whole", () => {
    expect(refused(resumeSession(quiz, `${save.slice(0, -9)}\n`)).line).toBe(7);
  });
});

it("refuses another program's save", () => {
  expect(refused(resumeSession(guess, save)).message).toBe('This is a save of "quiz", not of guess.');
});

it("opens or refuses any damaged save, and never throws", () => {
  const splice = fc.tuple(fc.nat(save.length), fc.nat(6), fc.stringMatching(/^[\d"{}[\],:a-z-]{0,3}$/));
  fc.assert(
    fc.property(splice, ([at, cut, put]) => {
      const opened = resumeSession(quiz, save.slice(0, at) + put + save.slice(at + cut));
      expect(opened.ok ? opened.value.session.history(0).program : opened.error.code).toMatch(
        /^quiz$|_save$/,
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("replays what a watcher saw, without a secret move", () => {
  const match = play(rps);
  match.say("r", "s", "yes", "paper");

  const turns = accepted(replaySave(rps, match.session.save()));
  expect(turns.map(({ input }) => input)).toEqual([null, null, null, "yes", null]);
  expect(turns.at(-1).update.events).toEqual([expect.objectContaining({ text: "Player 1 has chosen." })]);
  expect(refused(replaySave(rps, save)).code).toBe("invalid_save");
});
