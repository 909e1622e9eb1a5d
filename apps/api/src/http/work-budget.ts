// A small request can take long: one line of DNA may expand to ten million bases. So besides its units,
// an address has a budget for the time that the server spends computing for it.
import type { Context } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "../settings.ts";
import { clientAddress, tooMany } from "./rate-limit.ts";
import type { Env } from "./routes.ts";

/** Under the default limit, a quarter of each minute. */
const MS_PER_UNIT = 25;
const LEAST_MS = 2_000;

/** Runs work that only computes, and so waits for nothing, at the expense of the request's address. */
export type Metered = <Value>(context: Context<Env>, work: () => Promise<Value>) => Promise<Value>;

export function workBudget({ rateLimit, trustProxy }: Settings): Metered {
  if (rateLimit === 0) return (_, work) => work();

  const points = Math.max(rateLimit * MS_PER_UNIT, LEAST_MS);
  const limiter = new RateLimiterMemory({ points, duration: 60 });

  return async (context, work) => {
    const address = clientAddress(context, trustProxy);
    const spent = await limiter.get(address);
    if (spent && spent.consumedPoints >= points && spent.msBeforeNext > 0) throw tooMany(spent.msBeforeNext);

    const start = performance.now();
    try {
      return await work();
    } finally {
      await limiter.penalty(address, Math.ceil(performance.now() - start));
    }
  };
}
