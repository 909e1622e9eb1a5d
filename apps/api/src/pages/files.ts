import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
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

/** The command that is running: the bundle, whose files lie in one folder, or else this source. */
const MAIN = new URL(import.meta.url.endsWith(".ts") ? "../main.ts" : "main.js", import.meta.url);

export const WEB_APP_FOLDER: string = fileURLToPath(new URL("../../web/dist", MAIN));

/** The build copies Swagger UI beside the bundle. Before a build, it is read where it was installed. */
export function swaggerFolder(): string {
  const copy = fileURLToPath(new URL("swagger-ui", MAIN));
  return existsSync(copy) ? copy : dirname(createRequire(MAIN).resolve("swagger-ui-dist/package.json"));
}
