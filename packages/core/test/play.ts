import { expect } from "vitest";
import { resumeSession, startSession } from "../src/engine/index.ts";

/** A result's value. A refusal fails the test, showing its error. */
export function accepted(result) {
  if (!result.ok) expect.fail(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export function refused(result) {
  expect(result.ok).toBe(false);
  return result.error;
}

export function play(program, options = {}, seed = "test") {
  return around(accepted(startSession(program, { seed, options })));
}

/** A session with shorthands for a test to play it. */
export function around(session) {
  return {
    session,
    now: (seat = 0) => session.history(seat, session.turn),
    /** Sends each text from seat 0, and gives the last update. */
    say: (...texts) => texts.map((text) => accepted(session.send({ seat: 0, text }))).at(-1),
    sayAs: (seat, text) => accepted(session.send({ seat, text })),
    /** Sends a text that must be refused without a trace, and gives the error. */
    refuse(text, seat = 0) {
      const before = session.turn;
      const error = refused(session.send({ seat, text }));
      expect(session.turn).toBe(before);
      return error;
    },
  };
}

export function textOf(update) {
  return update.events.map(({ text }) => text).join("\n");
}

/** Opens a save after changing its parsed lines: the header first, then the turns. */
export function openEdited(program, save, edit) {
  const lines = save
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  edit(lines);
  return resumeSession(program, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}
