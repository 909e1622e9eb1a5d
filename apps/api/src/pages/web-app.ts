import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";
import { except } from "hono/combine";
import { compress } from "hono/compress";
import { Refused } from "../http/problems.ts";
import type { Routes } from "../http/routes.ts";
import { WEB_APP_FOLDER } from "./folders.ts";

/** Serves the built web app. It has its own router, so every address that is not a file gets its page. */
export function serveWebApp(app: Routes): void {
  if (!existsSync(WEB_APP_FOLDER)) {
    app.get("/", () => {
      throw new Refused({ code: "not_found", message: "The web app is not built. Run: npm run build" });
    });
    return;
  }

  const isApi = ({ req }: { req: { path: string } }): boolean => /^\/api(\/|$)/.test(req.path);
  const isFile = ({ req }: { req: { path: string } }): boolean => /\.\w+$/.test(req.path);
  const page = serveStatic({ root: WEB_APP_FOLDER, path: "index.html" });
  app.get(
    "*",
    except(isApi, compress(), setCaching, serveStatic({ root: WEB_APP_FOLDER }), except(isFile, page)),
  );
}

/** An asset's name holds a hash of its content, so it never changes. All else may. */
const setCaching: MiddlewareHandler = async (context, next) => {
  await next();
  if (!context.res.ok) return;

  const isAsset = context.req.path.startsWith("/assets/");
  context.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
};
