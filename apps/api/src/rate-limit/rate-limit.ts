import { LRUCache } from "lru-cache";
import { tryLater } from "../http/problems.ts";

const WINDOW_MS = 60_000;
const MAX_KEYS = 50_000;

/** Allows each key a number of points in the minute from its first use. Zero points means no limit. */
export class RateLimit {
  readonly #points: number;
  readonly #reason: string;
  readonly #windows = new LRUCache<string, { spent: number }>({ max: MAX_KEYS, ttl: WINDOW_MS });

  /** `reason` begins the refusal, as in "Too many joins from this address". */
  constructor(points: number, reason: string) {
    this.#points = points || Number.POSITIVE_INFINITY;
    this.#reason = reason;
  }

  has(key: string, amount: number): boolean {
    return (this.#windows.get(key)?.spent ?? 0) + amount <= this.#points;
  }

  /** Refuses unless a key has the points. A cost is capped at a minute's points, or it could never be met. */
  require(key: string, amount: number): void {
    if (!this.has(key, Math.min(amount, this.#points)))
      throw tryLater(this.#reason, this.#windows.getRemainingTTL(key));
  }

  /** Consumes points, even past the limit. A negative amount returns them. */
  charge(key: string, amount: number): void {
    const window = this.#windows.get(key);
    if (window) window.spent += amount;
    else this.#windows.set(key, { spent: amount });
  }

  /** Consumes points, or refuses. A refusal consumes none, so one large request cannot block small ones. */
  take(key: string, amount: number): void {
    this.require(key, amount);
    this.charge(key, amount);
  }
}
