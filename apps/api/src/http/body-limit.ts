import { KIB, MIB, overLimit } from "@parlor/core/engine";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HttpRefusal } from "./problems.ts";
import type { Env } from "./routes.ts";

/** Hono's `bodyLimit` turns every body into a web stream, which is slow, so it is used only for chunked bodies. */
export function limitBody(maxSize: number): MiddlewareHandler<Env> {
  function refuse(): never {
    const limit = maxSize < MIB ? `${maxSize / KIB} KiB` : `${maxSize / MIB} MiB`;
    throw new HttpRefusal(overLimit(`This request's body is limited to ${limit}.`).error, { status: 413 });
  }
  const countingLimit = bodyLimit({ maxSize, onError: refuse });

  return (context, next) => {
    const { headers } = context.env.incoming;
    if (headers["transfer-encoding"]) return countingLimit(context, next);
    return Number(headers["content-length"]) > maxSize ? refuse() : next();
  };
}

/** The size of a body that has passed the limit. */
export async function bodyBytes(context: Context<Env>): Promise<number> {
  const { headers } = context.env.incoming;
  if (headers["transfer-encoding"]) return (await context.req.arrayBuffer()).byteLength;
  return Number(headers["content-length"] ?? 0);
}
