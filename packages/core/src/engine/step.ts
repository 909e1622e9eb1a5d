import { KIB, LIMITS, overLimit } from "../limits.ts";
import { fail, ok, type Result } from "../result.ts";
import { exceedsBytes } from "../text/bytes.ts";
import { grouped } from "../text/wording.ts";
import type { EngineEvent, StoredEvent } from "./events.ts";
import { parseOptions } from "./options.ts";
import type { Program } from "./program.ts";
import { newSeed } from "./random.ts";
import { advance, blankSnapshot, type Snapshot, type Turn } from "./snapshot.ts";

export interface Input {
  seat: number;
  /** What a person would type. */
  text: string;
  /** The id of the prompt being answered. With it, sending the same input twice is safe. */
  prompt?: number | undefined;
}

export interface Stepped<View = unknown> {
  snapshot: Snapshot<View>;
  turn: Turn;
  /** The input was already accepted as `turn`, and nothing has changed. */
  repeated: boolean;
}

/** Checks the options and plays turn 0. */
export function begin<View>(
  program: Program<unknown, View>,
  { seed = newSeed(), options = {} }: { seed?: string | undefined; options?: unknown },
): Result<Stepped<View>> {
  const parsed = parseOptions(program, options);
  if (!parsed.ok) return parsed;

  const setup = program.setup ? program.setup.from(parsed.value) : parsed;
  return setup.ok ? ok(firstTurn(program, seed, setup.value)) : setup;
}

/** Turn 0, from a setup that has been checked. */
export function firstTurn<View>(
  program: Program<unknown, View>,
  seed: string,
  setup: unknown,
): Stepped<View> {
  const blank = blankSnapshot(program, seed, setup);
  const turn = { turn: 0, seat: null, input: null, events: program.start(blank.state, blank.origin.random) };
  return { snapshot: advance(blank, turn), turn, repeated: false };
}

/** Takes a snapshot and an input to the next snapshot and its turn. A refusal changes nothing. */
export function step<View>(snapshot: Snapshot<View>, input: Input): Result<Stepped<View>> {
  const seat = snapshot.seats[input.seat];
  if (!seat) return fail("unknown_seat", `This session has no seat ${input.seat}. Seats count from 0.`);

  if (input.prompt !== undefined && input.prompt !== seat.accepted) {
    if (input.prompt === seat.accepted - 1 && seat.latest?.input === input.text) {
      return ok({ snapshot, turn: seat.latest, repeated: true });
    }
    return fail("stale_prompt", `That answers prompt ${input.prompt}, but this seat is at ${seat.accepted}.`);
  }

  const events = decide(snapshot, input);
  if (!events.ok) return events;

  const turn = { turn: snapshot.turn + 1, seat: input.seat, input: input.text, events: events.value };
  const next = advance(snapshot, turn);
  if (turn.turn > LIMITS.sessionTurns && !next.outcome) {
    return overLimit(`A session is limited to ${grouped(LIMITS.sessionTurns)} turns. Type quit to end it.`);
  }
  return ok({ snapshot: next, turn, repeated: false });
}

function decide(
  { origin, state, outcome, seats }: Snapshot,
  { seat, text: typed }: Input,
): Result<readonly StoredEvent[]> {
  const { program, random } = origin;
  if (outcome) return fail("session_ended", "This session has ended.");

  const text = typed.trim();
  const prompt = program.prompt(state, seat);
  const command = prompt?.verbatim ? undefined : text.toLowerCase();
  if (!prompt && command !== "quit")
    return fail("waiting", `Wait for the other player${seats.length > 2 ? "s" : ""}, or type quit.`);
  if (exceedsBytes(typed, LIMITS.inputBytes)) {
    return overLimit(`One input is limited to ${LIMITS.inputBytes / KIB} KiB.`);
  }

  if (!prompt || command === "quit") return ok(program.quit?.(state, seat) ?? [{ type: "quit" }]);
  if (command === "help" || command === "?") {
    return ok<EngineEvent[]>([{ type: "helped", topic: program.helpTopic?.(state) ?? prompt.name }]);
  }
  return program.decide(state, { seat, text }, random);
}
