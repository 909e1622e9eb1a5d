import { loadProgram } from "@parlor/core/catalogue";
import { advance, KIB, MIB, type Result, readHeader, readSave, type Snapshot } from "@parlor/core/engine";
import { LRUCache } from "lru-cache";
import type { SessionStore } from "../store/session-store.ts";
import type { TurnLog } from "../store/turn-log.ts";

const CACHE_BYTES = 128 * MIB;
/** What a snapshot takes beyond its state, which is counted as all that was stored to make it. */
const SNAPSHOT_BYTES = 4 * KIB;

export interface Folded {
  snapshot: Snapshot;
  /** The size of the session's stored lines. */
  bytes: number;
}

/** Sessions as folded from the log. Only committed turns go in, so one can be behind but never wrong. */
export class Snapshots {
  readonly #store: SessionStore;
  readonly #turns: TurnLog;
  readonly #cache = new LRUCache<string, Folded>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => SNAPSHOT_BYTES + bytes,
  });

  constructor(store: SessionStore, turns: TurnLog) {
    this.#store = store;
    this.#turns = turns;
  }

  /** A session after the turn `last`, or undefined if it has just been deleted. */
  async at(id: string, last: number): Promise<Folded | undefined> {
    const cached = this.#cache.get(id);
    if (cached?.snapshot.turn === last) return cached;

    // A snapshot is ahead of the log only if the database was put back to a backup.
    const start = cached && cached.snapshot.turn < last ? cached : await this.#opening(id);
    if (!start) return undefined;

    let { snapshot, bytes } = start;
    for await (const line of this.#turns.lines(id, snapshot.turn, last)) {
      snapshot = advance(snapshot, JSON.parse(line));
      bytes += Buffer.byteLength(line);
    }
    return snapshot.turn === last ? this.keep(id, { snapshot, bytes }) : undefined;
  }

  keep(id: string, folded: Folded): Folded {
    this.#cache.set(id, folded);
    return folded;
  }

  async #opening(id: string): Promise<Folded | undefined> {
    const header = await this.#store.header(id);
    const [opening] = await this.#turns.page(id, -1, 0);
    if (header === undefined || opening === undefined) return undefined;

    const program = readable(await loadProgram(readable(readHeader(header)).program));
    const save = header + opening;
    return { snapshot: readable(readSave(program, save)).snapshot, bytes: Buffer.byteLength(save) };
  }
}

function readable<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new Error(`A stored session cannot be read. ${result.error.message}`);
}
