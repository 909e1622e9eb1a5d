import { LIMITS } from "../limits.ts";
import { fail, ok, type Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import { fieldsSchema, isEngineEvent } from "./events.ts";
import * as field from "./fields.ts";
import type { Program } from "./program.ts";
import {
  damaged,
  IMPOSSIBLE_EVENT,
  lineOfTurn,
  notUpgraded,
  parseJson,
  readTurn,
  tooNew,
} from "./read-turn.ts";
import { FORMAT } from "./save.ts";
import { advance, blankSnapshot, type Snapshot, type Turn } from "./snapshot.ts";

const formatSchema = fieldsSchema({ format: field.integer(1) });
const headerSchema = fieldsSchema({ program: field.text(), version: field.integer(1), seed: field.text() });

export interface Header {
  program: string;
  version: number;
  seed: string;
  options: unknown;
}

export interface Loaded<View = unknown> {
  snapshot: Snapshot<View>;
  turns: Turn[];
  /** The last line was cut short, as by a crash during a write, and was left out. */
  torn: boolean;
}

/** Reads a save's first line, which says what program can open it. */
export function readHeader(text: string): Result<Header> {
  const json = parseJson(text.split("\n", 1)[0] ?? "");
  const stated = formatSchema.safeParse(json);
  if (!stated.success) return fail("invalid_save", "This is not a Parlor save file.", { line: 1 });
  if (stated.data.format > FORMAT) return tooNew(1, `format ${stated.data.format}`);

  const header = headerSchema.safeParse(json);
  return header.success
    ? ok({ ...header.data, options: (json as Header).options })
    : damaged(1, "it lacks the program, its version or the seed");
}

/** The snapshot before turn 0, from a save's first line. */
export function readOrigin<View>(program: Program<unknown, View>, text: string): Result<Snapshot<View>> {
  const header = readHeader(text);
  if (!header.ok) return header;

  const { program: id, version, seed, options } = header.value;
  if (id !== program.id) return fail("invalid_save", `This is a save of ${quote(id)}, not of ${program.id}.`);
  if (version > program.version) return tooNew(1, `version ${version} of ${id}`);

  const isOlder = version < program.version;
  const stored =
    isOlder && program.upgradeOptions ? program.upgradeOptions({ ...(options as object) }, version) : options;
  const setup = (program.setup?.schema ?? program.options).safeParse(stored);
  // An option that is no longer declared would be dropped, and the game would silently change.
  const dropped =
    !program.setup && Object.keys(stored ?? {}).find((name) => !Object.hasOwn(program.options.shape, name));
  if (setup.success && !dropped) return ok(blankSnapshot(program, seed, setup.data));

  const misfit = dropped || (!setup.success && setup.error.issues[0]?.path.join(".")) || "options";
  return isOlder ? notUpgraded(1, program, version, misfit) : damaged(1, "its options are not valid");
}

/** Checks a save, line by line, and folds its events. No input is decided again. */
export function readSave<View>(program: Program<unknown, View>, text: string): Result<Loaded<View>> {
  const blank = readOrigin(program, text);
  if (!blank.ok) return blank;

  const lines = text.trimEnd().split("\n").slice(1);
  const endsLine = text.slice(text.trimEnd().length).includes("\n");
  const torn = !endsLine && isTorn(lines.at(-1));
  if (torn) lines.pop();
  if (lines.length === 0) return damaged(lineOfTurn(0), "the opening turn is missing");

  let snapshot = blank.value;
  const turns: Turn[] = [];
  for (const line of lines) {
    const turn = readTurn(program, line, turns.length);
    if (!turn.ok) return turn;

    const reason = whyNotNext(snapshot, turn.value);
    if (reason) return damaged(lineOfTurn(turns.length), reason);

    snapshot = advance(snapshot, turn.value);
    turns.push(turn.value);
  }
  return ok({ snapshot, turns, torn });
}

/** Says why a turn cannot follow a snapshot. Anyone can edit a save file, so every turn is checked. */
function whyNotNext(snapshot: Snapshot, { turn, seat, input, events }: Turn): string | undefined {
  if (snapshot.outcome) return "it comes after the end";
  if (turn > LIMITS.sessionTurns + 1) return "it is past the limit on turns";

  const isOpening = seat === null && input === null;
  const isInput = seat !== null && input !== null && seat in snapshot.seats;
  if (!(turn === 0 ? isOpening : isInput)) return "its seat or input is wrong";

  const { program } = snapshot.origin;
  let { state } = snapshot;
  for (const event of events) {
    if (isEngineEvent(event)) continue;
    if (program.outcome(state) || program.allows?.(state, event) === false) return IMPOSSIBLE_EVENT;
    state = program.evolve(state, event);
  }
  return undefined;
}

function isTorn(line: string | undefined): boolean {
  return line !== undefined && parseJson(line) === undefined;
}
