import { existsSync } from "node:fs";
import { RefusalError } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { except } from "hono/combine";
import type { Routes } from "../http/routes.ts";
import { isAsset, sendFile, WEB_APP_FOLDER } from "./files.ts";

/** Serves the built web app. It has its own router, so every address that is not a file gets its page. */
export function serveWebApp(app: Routes): void {
  if (!existsSync(WEB_APP_FOLDER)) {
    app.get("/", () => {
      throw new RefusalError({ code: "not_found", message: "The web app is not built. Run: npm run build" });
    });
    return;
  }

  // The app requests this path because it also exists on a static host, where the API's path would give an error.
  app.get("/programs.json", (context) => context.redirect(`.${API_PATH}/programs`));

  const isApi = ({ req }: { req: { path: string } }): boolean => /^\/api(\/|$)/.test(req.path);
  const isFile = ({ req }: { req: { path: string } }): boolean =>
    isAsset(req.path) || /\.\w+$/.test(req.path);
  const page = sendFile({ root: WEB_APP_FOLDER, path: "app.html" });
  app.get("*", except(isApi, sendFile({ root: WEB_APP_FOLDER }), except(isFile, page)));
}
