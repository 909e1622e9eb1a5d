// Everything that a player receives is made here.
import { LIMITS } from "../limits.ts";
import { byteLength } from "../text/bytes.ts";
import { isEngineEvent, type StoredEvent } from "./events.ts";
import type { Snapshot, Turn } from "./snapshot.ts";
import type { Narration, Update, UpdateEvent } from "./update.ts";

const HISTORY_ONLY = { view: null, prompt: null, outcome: null, more: true } as const;

/** One turn's events as a seat may see them, with that seat's present view and prompt. */
export function presentTurn<View>(snapshot: Snapshot<View>, seat: number, turn: Turn): Update<View> {
  return present(snapshot, seat, turn.turn, narrate(snapshot, seat, turn));
}

/**
 * A page of history: as many of `turns` as fit. They run in order, and none is later than the snapshot.
 * A page that stops short of the snapshot is marked `more`.
 */
export function presentPage<View>(
  snapshot: Snapshot<View>,
  seat: number,
  turns: readonly Turn[],
): Update<View> {
  // A page always has its first turn, so a lone one need not be measured.
  const [first] = turns;
  if (turns.length === 1 && first?.turn === snapshot.turn) return presentTurn(snapshot, seat, first);

  const events: UpdateEvent[] = [];
  const whole = present(snapshot, seat, snapshot.turn, events);

  const { scene: _, ...history } = { ...whole, ...HISTORY_ONLY };
  let bytes = sizeOf(history);
  let last: number | undefined;
  for (const turn of turns.slice(0, LIMITS.pageTurns)) {
    const narrated = narrate(snapshot, seat, turn);
    // Only the last page carries the view, prompt and outcome.
    bytes += sizeOf(narrated) + (turn.turn === snapshot.turn ? sizeOf({ ...whole, events: [] }) : 0);
    if (bytes > LIMITS.pageBytes && last !== undefined) break;

    events.push(...narrated);
    last = turn.turn;
  }

  if (last === undefined || last === snapshot.turn) return whole;
  return { ...history, turn: last };
}

function present<View>(
  snapshot: Snapshot<View>,
  seat: number,
  turn: number,
  events: UpdateEvent[],
): Update<View> {
  const { origin, state, outcome } = snapshot;
  const { program } = origin;

  const asked = outcome ? null : program.prompt(state, seat);
  const prompt = asked && { id: snapshot.seats[seat]?.accepted ?? 0, ...asked };
  const view = program.view(state, seat);
  const update = { program: program.id, seat, turn, events, view, prompt, outcome };
  return program.scene ? { ...update, scene: program.scene(view) } : update;
}

function narrate(snapshot: Snapshot, seat: number, turn: Turn): UpdateEvent[] {
  const events: UpdateEvent[] = [];
  for (const event of turn.events) {
    const narration = describe(snapshot, event, seat, turn);
    if (narration) events.push({ turn: turn.turn, ...narration });
  }
  return events;
}

function describe(
  { origin: { program, setup }, seats }: Snapshot,
  event: StoredEvent,
  seat: number,
  turn: Turn,
): Narration | null {
  if (!isEngineEvent(event)) return program.describe(event, seat, setup);

  const isOwn = turn.seat === seat;
  const who = seats.length > 2 ? `Player ${(turn.seat ?? 0) + 1}` : "The other player";
  if (event.type === "quit") return { type: "quit", text: isOwn ? "Goodbye." : `${who} has left.` };
  if (!isOwn) return null;

  const help =
    (Object.hasOwn(program.help, event.topic) && program.help[event.topic]) || "Help was given here.";
  const narration = typeof help === "string" ? { text: help } : help;
  return { type: "helped", ...narration, text: `${narration.text}\nType quit to stop.` };
}

function sizeOf(value: unknown): number {
  return byteLength(JSON.stringify(value));
}
