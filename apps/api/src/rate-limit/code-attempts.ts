import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { tryLater } from "../http/problems.ts";

const MINUTE_MS = 60_000;
const MAX_GAP_MS = 1_000;
const MAX_WAIT_MS = 5_000;
const MAX_KEYS = 20_000;

/**
 * Limits how fast an address can try join codes, without locking out a class that shares the address.
 *
 * Only a code that the address has not tried before counts, so a whole class makes one attempt. Past the burst,
 * attempts are delayed. Right and wrong codes wait alike, so that the delay reveals nothing.
 */
export class CodeAttempts {
  readonly #gapMs: number;
  readonly #burstMs: number;
  /** For each address, the time at which its earlier attempts stop counting. */
  readonly #nextFreeAt = new LRUCache<string, number>({ max: MAX_KEYS });
  readonly #tried = new LRUCache<string, Promise<void>>({ max: MAX_KEYS });

  constructor(perMinute: number) {
    this.#gapMs = Math.min(MINUTE_MS / perMinute, MAX_GAP_MS);
    this.#burstMs = perMinute * this.#gapMs;
  }

  /** Waits until the address may look this code up, or refuses if too many are waiting. */
  async allow(address: string, code: string): Promise<void> {
    const key = `${address} ${code}`;
    const delay = this.#tried.get(key) ?? this.#reserveSlot(address);
    this.#tried.set(key, delay);
    await delay;
  }

  #reserveSlot(address: string): Promise<void> {
    const now = performance.now();
    const nextFreeAt = Math.max(now, this.#nextFreeAt.get(address) ?? 0) + this.#gapMs;
    const waitMs = nextFreeAt - now - this.#burstMs;
    if (waitMs > MAX_WAIT_MS) throw tryLater("Too many codes have been tried from this address", this.#gapMs);

    this.#nextFreeAt.set(address, nextFreeAt);
    return waitMs > 0 ? sleep(waitMs) : Promise.resolve();
  }
}
