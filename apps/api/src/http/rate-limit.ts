import { KIB } from "@parlor/core/engine";
import { counted } from "@parlor/core/text";
import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Settings } from "../settings.ts";
import { bodyBytes } from "./body-limit.ts";
import { Refused } from "./problems.ts";
import type { Env } from "./routes.ts";

const BYTES_PER_UNIT = 8 * KIB;

/** Charges an address one unit for a request, and more for a large body, which takes longer to work on. */
export function rateLimit({ rateLimit: points, trustProxy }: Settings): MiddlewareHandler<Env> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });

  return async (context, next) => {
    const address = clientAddress(context, trustProxy);
    // No more than a whole minute's worth, or waiting would never help.
    const cost = Math.min(1 + Math.floor((await bodyBytes(context)) / BYTES_PER_UNIT), points);

    const { consumedPoints, msBeforeNext } = await limiter.penalty(address, cost);
    if (consumedPoints <= points) return next();

    // A refused request is free, so one large one cannot lock out the others behind the same address.
    await limiter.reward(address, cost);
    throw tooMany(msBeforeNext);
  };
}

export function tooMany(msToWait: number): Refused {
  const seconds = Math.max(1, Math.ceil(msToWait / 1000));
  const message = `Too many requests from this address. Try again in ${counted(seconds, "second")}.`;
  return new Refused({ code: "rate_limited", message }, undefined, { "retry-after": String(seconds) });
}

/** Each proxy appends the address that it saw. Anything further left is only what the client claims. */
export function clientAddress(context: Context<Env>, proxies: number): string {
  const forwarded = context.req.header("x-forwarded-for")?.split(",") ?? [];
  const hops = [...forwarded, context.env.incoming.socket.remoteAddress ?? ""];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)] ?? "";
  // Some proxies add the port, which changes with every connection.
  return hop.trim().replace(/^([\d.]+|\[.*\]):\d+$/, "$1");
}
