import type { RefusalError } from "@parlor/core/engine";
import { counted } from "@parlor/core/text";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { HttpRefusal } from "../http/problems.ts";

/** Allows each key a number of points a minute. Zero points means no limit. */
export class RateLimit {
  readonly #points: number;
  readonly #limiter: RateLimiterMemory;
  readonly #reason: string;

  /** `reason` begins the refusal, as in "Too many joins from this address". */
  constructor(points: number, reason: string) {
    this.#points = points;
    this.#limiter = new RateLimiterMemory({ points, duration: 60 });
    this.#reason = reason;
  }

  /** Consumes points, or refuses. A refusal consumes none, so one large request cannot block small ones. */
  async take(key: string, amount: number): Promise<void> {
    if (this.#points === 0) return;

    // The cost is capped at a minute's points, or the request could never succeed.
    const cost = Math.min(amount, this.#points);
    const { consumedPoints, msBeforeNext } = await this.#limiter.penalty(key, cost);
    if (consumedPoints <= this.#points) return;

    await this.#limiter.reward(key, cost);
    throw tryLater(this.#reason, msBeforeNext);
  }

  /** Refuses a key with no points left. Use it before work whose cost is known only afterwards. */
  async requireSome(key: string): Promise<void> {
    const spent = await this.#limiter.get(key);
    if (spent && spent.consumedPoints >= this.#points && spent.msBeforeNext > 0) {
      throw tryLater(this.#reason, spent.msBeforeNext);
    }
  }

  /** Consumes points after the work, even past the limit. A negative amount returns them. */
  async charge(key: string, amount: number): Promise<void> {
    if (this.#points > 0) await this.#limiter.penalty(key, Math.ceil(amount));
  }
}

export function tryLater(reason: string, msToWait: number): RefusalError {
  const seconds = Math.max(1, Math.ceil(msToWait / 1000));
  const message = `${reason}. Try again in ${counted(seconds, "second")}.`;
  return new HttpRefusal({ code: "rate_limited", message }, { headers: { "retry-after": String(seconds) } });
}
