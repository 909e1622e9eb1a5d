import {
  advance,
  blankSnapshot,
  type Failure,
  KIB,
  MIB,
  type Program,
  RefusalError,
  type Registry,
  readHeader,
  readOrigin,
  readTurn,
  type Snapshot,
  unwrap,
} from "@parlor/core/engine";
import { quote } from "@parlor/core/text";
import { LRUCache } from "lru-cache";
import { internalError } from "../http/problems.ts";
import type { SessionStore } from "../store/session-store.ts";
import type { TurnLog } from "../store/turn-log.ts";
import type { ComputePool } from "../workers/compute-pool.ts";

/** The cache's limit, in heap bytes as `heapBytes` estimates them. */
const CACHE_BYTES = 48 * MIB;
/** Checking a larger header can take 100 ms, so a worker thread does it. */
const SMALL_HEADER_BYTES = 32 * KIB;

export interface CachedSnapshot {
  snapshot: Snapshot;
  /** The size of the session's stored lines. */
  bytes: number;
  /** The size of the header alone. */
  headerBytes: number;
}

/** Caches each session's snapshot. Only committed turns are applied, so an entry may be stale but never wrong. */
export class Snapshots {
  readonly #programs: Registry;
  readonly #store: SessionStore;
  readonly #turns: TurnLog;
  readonly #compute: ComputePool;
  readonly #cache = new LRUCache<string, CachedSnapshot>({
    maxSize: CACHE_BYTES,
    sizeCalculation: heapBytes,
  });

  constructor(programs: Registry, store: SessionStore, turns: TurnLog, compute: ComputePool) {
    this.#compute = compute;
    this.#programs = programs;
    this.#store = store;
    this.#turns = turns;
  }

  /** A session after the turn `last`, or undefined if it has just been deleted. */
  async at(id: string, last: number): Promise<CachedSnapshot | undefined> {
    const cached = this.#cache.get(id);
    if (cached?.snapshot.turn === last) return cached;

    // A snapshot is ahead of the log only if the database was restored from a backup.
    const start = cached && cached.snapshot.turn < last ? cached : await this.#origin(id);
    if (!start) return undefined;

    let { snapshot, bytes } = start;
    for await (const line of this.#turns.lines(id, snapshot.turn, last)) {
      snapshot = advance(
        snapshot,
        unwrap(readTurn(snapshot.origin.program, line, snapshot.turn + 1), unreadableSession),
      );
      bytes += Buffer.byteLength(line);
    }
    return snapshot.turn === last ? this.keep(id, { ...start, snapshot, bytes }) : undefined;
  }

  peek(id: string): CachedSnapshot | undefined {
    return this.#cache.get(id);
  }

  keep(id: string, cached: CachedSnapshot): CachedSnapshot {
    this.#cache.set(id, cached);
    return cached;
  }

  /** The session before its turn 0. */
  async #origin(id: string): Promise<CachedSnapshot | undefined> {
    const header = await this.#store.header(id);
    if (header === undefined) return undefined;

    const { program: name } = unwrap(readHeader(header), internalError);
    const program = await this.#programs.find(name)?.load();
    if (!program) {
      const message = `This game is kept, but the server was started without its program, ${quote(name)}. Whoever runs it must load that with --program FILE.`;
      throw new RefusalError({ code: "program_unavailable", message });
    }
    const bytes = Buffer.byteLength(header);
    return { snapshot: await this.#checked(program, header, bytes), bytes, headerBytes: bytes };
  }

  async #checked(program: Program, header: string, bytes: number): Promise<Snapshot> {
    if (bytes <= SMALL_HEADER_BYTES) return unwrap(readOrigin(program, header), unreadableSession);

    const { seed, setup } = await this.#compute.forServer(bytes, "checkHeader", program.id, header);
    return blankSnapshot(program, seed, JSON.parse(setup));
  }
}

/**
 * Estimates a snapshot's memory. A parsed setup takes about five times its JSON, and the state is no larger than
 * the turns that made it.
 */
function heapBytes({ bytes, headerBytes }: CachedSnapshot): number {
  return 2 * KIB + 5 * headerBytes + bytes;
}

/** Pass this to `unwrap` for a stored header or turn. A session that its program cannot read is kept. */
export function unreadableSession({ message }: Failure): RefusalError {
  const detail = `This game is kept, but the server's version of its program cannot read it. ${message}`;
  return new RefusalError({ code: "program_unavailable", message: detail });
}
