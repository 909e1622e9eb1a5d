// The one reader of stored turns, for save files, the browser's storage and the server's rows.

import { LIMITS } from "../limits.ts";
import { fail, ok, type Refusal, type Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import { fieldsSchema, isEngineEvent, type StoredEvent } from "./events.ts";
import * as field from "./fields.ts";
import type { Program } from "./program.ts";
import { invalid, type Parsed } from "./schema.ts";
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

  const events: StoredEvent[] = [];
  for (const stored of parsed.data.events) {
    const event = readEvent(program, stored, version);
    if (event.success) events.push(event.data);
    else if (version === program.version) return damaged(lineNumber, IMPOSSIBLE_EVENT);
    else
      return notUpgraded(
        lineNumber,
        program,
        version,
        [stored.type, ...(event.error.issues[0]?.path ?? [])].join("."),
      );
  }
  return ok({ turn, seat, input, events });
}

function readEvent(program: Program, event: StoredEvent, version: number): Parsed<StoredEvent> {
  const isOlder = version < program.version;
  if (!isEngineEvent(event)) {
    return program.events.safeParse(
      isOlder && program.upgrade ? program.upgrade({ ...event }, version) : event,
    );
  }

  // An older version may have had other topics of help, and no `quit` of its own.
  const isPossible =
    event.type === "quit"
      ? isOlder || !program.quit
      : typeof event.topic === "string" && (isOlder || Object.hasOwn(program.help, event.topic));
  return isPossible ? { success: true, data: event } : invalid(IMPOSSIBLE_EVENT);
}

/** The refusal for an older save. `what` names the part that the present version rejects. */
export function notUpgraded(line: number, { id, version }: Program, older: number, what: string): Refusal {
  const misfit = `${quote(what)} is from version ${older} of ${id}, and does not fit version ${version}`;
  return fail("invalid_save", `Line ${line} of the save is damaged, or lacks an upgrade: ${misfit}.`, {
    line,
  });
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
  return fail(
    "newer_save",
    `Line ${line} says that this save is ${what}. It needs a newer Parlor, or program file.`,
    {
      line,
    },
  );
}
