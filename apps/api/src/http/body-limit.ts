import { LIMITS, MIB, overLimit } from "@parlor/core/engine";
import type { Context, Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Refused } from "./problems.ts";
import type { Env } from "./routes.ts";

const countingLimit = bodyLimit({ maxSize: LIMITS.requestBytes, onError: refuse });

/** Hono's own limit turns every body into a web stream, which is slow. It is kept for those of unknown size. */
export async function limitBody(context: Context<Env>, next: Next): Promise<void> {
  const { headers } = context.env.incoming;
  if (headers["transfer-encoding"]) await countingLimit(context, next);
  else if (Number(headers["content-length"]) > LIMITS.requestBytes) refuse();
  else await next();
}

/** The size of a body that has passed the limit. */
export async function bodyBytes(context: Context<Env>): Promise<number> {
  const { headers } = context.env.incoming;
  if (headers["transfer-encoding"]) return (await context.req.arrayBuffer()).byteLength;
  return Number(headers["content-length"] ?? 0);
}

function refuse(): never {
  throw new Refused(overLimit(`A request's body is limited to ${LIMITS.requestBytes / MIB} MiB.`).error, 413);
}
