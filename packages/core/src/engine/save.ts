// The save format: JSON Lines. A header, then one line for each turn, from turn 0.
import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { fail, ok, type Refusal, type Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import type { Fact, Program } from "./program.ts";
import { advance, blankSnapshot, isEngineEvent, type Origin, type Snapshot, type Turn } from "./snapshot.ts";

const FORMAT = 1;

const formatSchema = z.object({ format: z.int().check(z.minimum(1)) });

const headerSchema = z.object({
  program: z.string(),
  version: z.int().check(z.minimum(1)),
  seed: z.string(),
  options: z.unknown(),
});

const turnSchema = z.object({
  turn: z.int(),
  seat: z.nullable(z.int()),
  input: z.nullable(z.string().check(z.maxLength(LIMITS.inputBytes))),
  events: z.array(z.looseObject({ type: z.string() })).check(z.minLength(1)),
});

export interface Loaded<View = unknown> {
  snapshot: Snapshot<View>;
  turns: Turn[];
  /** The last line was cut short, as by a crash during a write, and was left out. */
  torn: boolean;
}

export function headerLine({ program, seed, setup }: Origin): string {
  const header = { format: FORMAT, program: program.id, version: program.version, seed, options: setup };
  return `${JSON.stringify(header)}\n`;
}

export function turnLine({ turn, seat, input, events }: Turn): string {
  return `${JSON.stringify({ turn, seat, input, events })}\n`;
}

/** Reads a save's first line, which says what program can open it. */
export function readHeader(text: string): Result<z.infer<typeof headerSchema>> {
  const json = parseJson(text.split("\n", 1)[0] ?? "");
  const format = formatSchema.safeParse(json).data?.format;
  if (format === undefined) return fail("invalid_save", "This is not a Parlor save file.", { line: 1 });
  if (format > FORMAT) return tooNew(`format ${format}`);

  const header = headerSchema.safeParse(json);
  return header.success ? ok(header.data) : damaged(1, "it lacks the program, its version or the seed");
}

/** Checks a save, line by line, and folds its events. No input is decided again. */
export function readSave<View>(program: Program<unknown, View>, text: string): Result<Loaded<View>> {
  const blank = readOrigin(program, text);
  if (!blank.ok) return blank;

  const lines = text.trimEnd().split("\n").slice(1);
  const endsLine = text.slice(text.trimEnd().length).includes("\n");
  const torn = !endsLine && isTorn(lines.at(-1));
  if (torn) lines.pop();
  if (lines.length === 0) return damaged(2, "the opening turn is missing");

  let snapshot = blank.value;
  const turns: Turn[] = [];
  for (const line of lines) {
    const turn = readTurn(snapshot, line);
    if (!turn.ok) return turn;

    snapshot = advance(snapshot, turn.value);
    turns.push(turn.value);
  }
  return ok({ snapshot, turns, torn });
}

function readOrigin<View>(program: Program<unknown, View>, text: string): Result<Snapshot<View>> {
  const header = readHeader(text);
  if (!header.ok) return header;

  const { program: id, version, seed, options } = header.value;
  if (id !== program.id) return fail("invalid_save", `This is a save of ${quote(id)}, not of ${program.id}.`);
  if (version > program.version) return tooNew(`version ${version} of ${id}`);

  const setup = (program.setup?.schema ?? program.options).safeParse(options);
  return setup.success
    ? ok(blankSnapshot(program, seed, setup.data))
    : damaged(1, "its options are not valid");
}

function readTurn(snapshot: Snapshot, line: string): Result<Turn> {
  const expected = snapshot.turn + 1;
  const refuse = (reason: string): Refusal => damaged(expected + 2, reason);

  const parsed = turnSchema.safeParse(parseJson(line));
  if (!parsed.success) return refuse("it is not a turn");

  const { turn, seat, input } = parsed.data;
  if (turn !== expected) return refuse(`it holds turn ${turn} where turn ${expected} belongs`);
  if (snapshot.outcome) return refuse("it comes after the end");
  if (turn > LIMITS.sessionTurns + 1) return refuse("it is past the limit on turns");

  const isOpening = seat === null && input === null;
  const isInput = seat !== null && input !== null && seat in snapshot.seats;
  if (!(turn === 0 ? isOpening : isInput)) return refuse("its seat or input is wrong");

  const events = checkEvents(snapshot, parsed.data.events);
  return events ? ok({ turn, seat, input, events }) : refuse("it holds an event that cannot have happened");
}

function checkEvents(snapshot: Snapshot, stored: Fact[]): Fact[] | undefined {
  const { program } = snapshot.origin;
  let { state } = snapshot;

  const events: Fact[] = [];
  for (const event of stored) {
    if (isEngineEvent(event)) {
      const isKnown = event.type === "quit" ? !program.quit : isTopic(program, event.topic);
      if (!isKnown) return undefined;
      events.push(event);
      continue;
    }

    const parsed = program.events.safeParse(event);
    if (!parsed.success || program.outcome(state) || program.allows?.(state, parsed.data) === false) {
      return undefined;
    }
    state = program.evolve(state, parsed.data);
    events.push(parsed.data);
  }
  return events;
}

function isTopic(program: Program, topic: unknown): boolean {
  return typeof topic === "string" && Object.hasOwn(program.help, topic);
}

function isTorn(line: string | undefined): boolean {
  return line !== undefined && parseJson(line) === undefined;
}

function parseJson(line: string): unknown {
  try {
    // `trim` also takes off a byte-order mark, and the CR of a CRLF.
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

function damaged(line: number, reason: string): Refusal {
  return fail("invalid_save", `Line ${line} of the save is damaged: ${reason}.`, { line });
}

function tooNew(what: string): Refusal {
  return fail("newer_save", `Line 1 says that this save is ${what}. It needs a newer Parlor.`, { line: 1 });
}
