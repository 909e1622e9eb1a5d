import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { RefusalError, type Registry } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import type { Context } from "hono";
import { except } from "hono/combine";
import type { Routes } from "../http/routes.ts";
import { isAsset, sendFile, WEB_APP_FOLDER } from "./files.ts";

/** Serves the built web app. An unknown address gets its page too, with status 404. */
export function serveWebApp(app: Routes, programs: Registry): void {
  if (!existsSync(WEB_APP_FOLDER)) {
    app.get("/", () => {
      throw new RefusalError({ code: "not_found", message: "The web app is not built. Run: npm run build" });
    });
    return;
  }

  // The app requests this path because it also exists on a static host, where the API's path would give an error.
  app.get("/programs.json", (context) => context.redirect(`.${API_PATH}/programs`));

  const isApi = ({ req }: Context): boolean => /^\/api(\/|$)/.test(req.path);
  const isFile = ({ req }: Context): boolean => isAsset(req.path) || /\.\w+$/.test(req.path);
  const page = sendFile({ root: WEB_APP_FOLDER, path: "app.html" });
  // The fixed pages are files. These are the others.
  const ids = programs.entries.map(({ id }) => id).join("|");
  const known = new RegExp(`^/(play/(${ids})|join/[^/]+|classes/[^/]+(/results)?)/?$`);
  const missing = async (context: Context): Promise<Response> =>
    context.html(await readFile(join(WEB_APP_FOLDER, "app.html"), "utf8"), 404);
  const fallback = except(isFile, (context, next) =>
    known.test(context.req.path) ? page(context, next) : missing(context),
  );
  app.get("*", except(isApi, sendFile({ root: WEB_APP_FOLDER }), fallback));
}
