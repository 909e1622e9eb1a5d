// The one reader of stored turns, for save files, the browser's storage and the server's rows.

import { LIMITS } from "../limits.ts";
import { fail, ok, type Refusal, type Result } from "../result.ts";
import { type Fact, fieldsSchema, isEngineEvent } from "./events.ts";
import * as field from "./fields.ts";
import type { Program } from "./program.ts";
import type { Turn } from "./snapshot.ts";

const turnSchema = fieldsSchema({
  turn: field.integer(),
  seat: field.nullable(field.integer()),
  input: field.nullable(field.text((text) => text.length <= LIMITS.inputBytes)),
  events: field.list(field.object({ type: field.text() })),
  version: field.optional(field.integer(1)),
});

export const IMPOSSIBLE_EVENT = "it holds an event that cannot have happened";

/** Reads the line that should hold the turn `expected`, with its events checked and upgraded. */
export function readTurn(program: Program, line: string, expected: number): Result<Turn> {
  const lineNumber = lineOfTurn(expected);
  const parsed = turnSchema.safeParse(parseJson(line));
  if (!parsed.success || parsed.data.events.length === 0) return damaged(lineNumber, "it is not a turn");

  const { turn, seat, input, version = 1 } = parsed.data;
  if (version > program.version) return tooNew(lineNumber, `version ${version} of ${program.id}`);
  if (turn !== expected) return damaged(lineNumber, `it holds turn ${turn} where turn ${expected} belongs`);

  const events = parsed.data.events.map((event) => readEvent(program, event, version));
  return events.every((event) => event !== undefined)
    ? ok({ turn, seat, input, events })
    : damaged(lineNumber, IMPOSSIBLE_EVENT);
}

function readEvent(program: Program, event: Fact, version: number): Fact | undefined {
  if (isEngineEvent(event)) {
    if (event.type === "quit") return program.quit ? undefined : event;
    return typeof event.topic === "string" && Object.hasOwn(program.help, event.topic) ? event : undefined;
  }

  const current =
    version < program.version && program.upgrade ? program.upgrade({ ...event }, version) : event;
  const parsed = program.events.safeParse(current);
  return parsed.success ? parsed.data : undefined;
}

/** Lines count from 1, and the header comes first. */
export function lineOfTurn(turn: number): number {
  return turn + 2;
}

export function parseJson(line: string): unknown {
  try {
    // `trim` also takes off a byte-order mark, and the CR of a CRLF.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

export function damaged(line: number, reason: string): Refusal {
  return fail("invalid_save", `Line ${line} of the save is damaged: ${reason}.`, { line });
}

export function tooNew(line: number, what: string): Refusal {
  return fail("newer_save", `Line ${line} says that this save is ${what}. It needs a newer Parlor.`, {
    line,
  });
}
