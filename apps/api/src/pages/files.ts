import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Context, MiddlewareHandler } from "hono";
import { every } from "hono/combine";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { entryPath } from "../entries.ts";

/** An asset's name includes a hash of its content, so it can be cached for ever. */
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

/** Serves a file under `root`, with ETags. Without `path`, the request's path names the file. */
export function sendFile(where: { root: string; path?: string }): MiddlewareHandler {
  return every(compress(), etag(), setCaching, serveStatic({ ...where, onFound: setTag }));
}

/** The tag is a streamed hash, because npm gives every release's files the same date, and `etag` buffers the file. */
async function setTag(path: string, context: Context): Promise<void> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  context.header("etag", `W/"${hash.digest("base64url")}"`);
}

const MAIN = entryPath("main");

export const WEB_APP_FOLDER: string = join(MAIN, "../../../web/dist");

/** The build copies Swagger UI beside the bundle. Before a build, it is read where it was installed. */
export function swaggerFolder(): string {
  const copy = join(MAIN, "../swagger-ui");
  return existsSync(copy) ? copy : dirname(createRequire(MAIN).resolve("swagger-ui-dist/package.json"));
}
