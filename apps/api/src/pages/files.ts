import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Context, MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { compress } from "hono/compress";
import { etag } from "hono/etag";

/** An asset's name holds a hash of its content, so it never changes. All else may. */
export function isAsset(path: string): boolean {
  return path.startsWith("/assets/");
}

const setCaching: MiddlewareHandler = async (context, next) => {
  await next();
  if (!context.res.ok) return;
  context.header(
    "cache-control",
    isAsset(context.req.path) ? "public, max-age=31536000, immutable" : "no-cache",
  );
};

/** Sends a file of `root`, or 304 to a browser that has it. Without `path`, the request's own names it. */
export function sendFile(where: { root: string; path?: string }): MiddlewareHandler {
  return every(compress(), etag(), setCaching, serveStatic({ ...where, onFound: setTag }));
}

/** A hash, since npm gives the files of every release the same date. `etag` would hold a whole file to make one. */
async function setTag(path: string, context: Context): Promise<void> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  context.header("etag", `W/"${hash.digest("base64url")}"`);
}
