import {
  advance,
  blankSnapshot,
  KIB,
  MIB,
  type Registry,
  readOrigin,
  readTurn,
  type Snapshot,
  unwrap,
} from "@parlor/core/engine";
import { LRUCache } from "lru-cache";
import { caller, SLICE_MS } from "../caller.ts";
import type { ComputePool } from "../compute/pool.ts";
import type { TurnLog } from "../store/turn-log.ts";
import { heapSize } from "./heap-size.ts";
import type { SessionJobs } from "./jobs.ts";
import { storedProgram, unreadableSession } from "./stored-program.ts";

/** The cache's limit, in estimated heap bytes. */
const CACHE_BYTES = 48 * MIB;
/** Checking a larger header can take 100 ms, so another process does it. */
const SMALL_HEADER_BYTES = 32 * KIB;

/** Each turn pays for measuring this much of a state, so a small one is measured at every turn. */
const MEASURED_PER_TURN = 16 * KIB;

export interface CachedSnapshot {
  /** The state's memory, and the turn after which it is measured again. */
  held?: { bytes: number; until: number };
  snapshot: Snapshot;
  /** The size of the session's stored lines. */
  bytes: number;
  /** The size of the header alone. */
  headerBytes: number;
  /** The setup and its parts, which a state may refer to without taking more memory. */
  setupParts: ReadonlySet<unknown>;
}

/** Caches each session's snapshot. Only committed turns are applied, so an entry may be stale but never wrong. */
export class Snapshots {
  readonly #programs: Registry;
  readonly #turns: TurnLog;
  readonly #compute: ComputePool<SessionJobs>;
  readonly #cache = new LRUCache<string, CachedSnapshot>({
    maxSize: CACHE_BYTES,
    // A parsed setup takes about five times its JSON.
    sizeCalculation: ({ headerBytes, held }) => 2 * KIB + 5 * headerBytes + (held?.bytes ?? 0),
  });

  constructor(programs: Registry, turns: TurnLog, compute: ComputePool<SessionJobs>) {
    this.#compute = compute;
    this.#programs = programs;
    this.#turns = turns;
  }

  /** A session after the turn `last`, or undefined if it has just been deleted. */
  async at(id: string, last: number): Promise<CachedSnapshot | undefined> {
    const cached = this.#cache.get(id);
    if (cached?.snapshot.turn === last) return cached;

    // A snapshot is ahead of the log only if the database was restored from a backup.
    let current = cached && cached.snapshot.turn < last ? cached : await this.#origin(id);
    if (!current) return undefined;

    for await (const slice of this.#turns.slices([{ sessionId: id, after: current.snapshot.turn, last }])) {
      // Each step is kept, so that a reload that is refused halfway goes on from there.
      const lines = slice.map(({ line }) => line);
      while (lines.length > 0) {
        const before: CachedSnapshot = current;
        current = await caller().run(() => this.keep(id, foldSome(before, lines)));
      }
    }
    return current.snapshot.turn === last ? current : undefined;
  }

  peek(id: string): CachedSnapshot | undefined {
    return this.#cache.get(id);
  }

  keep(id: string, cached: CachedSnapshot): CachedSnapshot {
    const { turn, state, seats, outcome } = cached.snapshot;
    let { held } = cached;
    if (!held || turn > held.until || outcome) {
      const bytes = heapSize([state, seats], cached.setupParts);
      held = { bytes, until: turn + Math.floor(bytes / MEASURED_PER_TURN) };
    }
    const measured = { ...cached, held };
    this.#cache.set(id, measured);
    return measured;
  }

  /** The session before its turn 0. */
  async #origin(id: string): Promise<CachedSnapshot | undefined> {
    const header = await this.#turns.header(id);
    if (header === undefined) return undefined;

    const bytes = Buffer.byteLength(header);
    const checked =
      bytes > SMALL_HEADER_BYTES && unwrap(await this.#compute.run(bytes, "checkHeader", header));
    const program = checked
      ? unwrap(await this.#programs.load(checked.program))
      : await storedProgram(this.#programs, header);
    const snapshot = await caller().run(() =>
      checked
        ? blankSnapshot(program, checked.seed, JSON.parse(checked.setup))
        : unwrap(readOrigin(program, header), unreadableSession),
    );
    const { setup } = snapshot.origin;
    const parts = [setup, ...Object.values(setup ?? {})].filter((part) => typeof part === "object");
    return { snapshot, bytes, headerBytes: bytes, setupParts: new Set(parts) };
  }
}

/** Takes turns from the front of `lines` and applies them, until that has taken long enough to delay others. */
function foldSome(cached: CachedSnapshot, lines: string[]): CachedSnapshot {
  let { snapshot, bytes } = cached;
  for (const end = performance.now() + SLICE_MS; lines.length > 0 && performance.now() <= end; ) {
    const line = lines.shift() as string;
    snapshot = advance(
      snapshot,
      unwrap(readTurn(snapshot.origin.program, line, snapshot.turn + 1), unreadableSession),
    );
    bytes += Buffer.byteLength(line);
  }
  return { ...cached, snapshot, bytes };
}
