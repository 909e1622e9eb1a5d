import type { Registry } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { cors } from "hono/cors";
import { Classes } from "./classes/classes.ts";
import { classRoutes } from "./classes/routes.ts";
import { limitBody } from "./http/body-limit.ts";
import { answerError, logRequests, refuseUnknownRoute } from "./http/boundary.ts";
import { rateLimit } from "./http/rate-limit.ts";
import { newRoutes, type Routes } from "./http/routes.ts";
import type { Streams } from "./http/streams.ts";
import { workBudget } from "./http/work-budget.ts";
import { invite } from "./links.ts";
import type { Log } from "./log.ts";
import { serveReference } from "./pages/reference.ts";
import { serveWebApp } from "./pages/web-app.ts";
import { entryRoutes } from "./sessions/entry-routes.ts";
import { playRoutes } from "./sessions/play-routes.ts";
import { Sessions } from "./sessions/sessions.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./store/database.ts";
import { TurnLog } from "./store/turn-log.ts";
import { toolRoutes } from "./tools/routes.ts";

/** Play is free, so that a whole school can share one address. */
const CHARGED_PATHS = ["/sessions", "/join", "/classes", "/tools/*"];

interface Parts {
  programs: Registry;
  settings: Settings;
  database: Database;
  streams: Streams;
  log: Log;
  /** The base of shared links. */
  publicUrl(): string;
}

/** Every route of the server. */
export function createApp({ programs, settings, database, streams, log, publicUrl }: Parts): Routes {
  const turns = new TurnLog(database);
  const sessions = new Sessions(programs, database, turns);
  const classes = new Classes(database, turns, (code) => invite(publicUrl(), code));
  const metered = workBudget(settings);

  const app = newRoutes();
  app.onError(answerError(log));
  app.notFound(refuseUnknownRoute(app));

  if (log.isLevelEnabled("debug")) app.use(logRequests(log));
  if (settings.corsOrigin) {
    const origin = settings.corsOrigin.includes("*") ? "*" : settings.corsOrigin;
    app.use(`${API_PATH}/*`, cors({ origin, exposeHeaders: ["Retry-After"], maxAge: 3600 }));
  }
  app.use(limitBody);
  if (settings.rateLimit > 0) {
    const charged = CHARGED_PATHS.map((path) => API_PATH + path);
    app.on("POST", charged, rateLimit(settings));
  }

  app.route(API_PATH, entryRoutes({ programs, sessions, classes, publicUrl, metered }));
  app.route(API_PATH, playRoutes(sessions, streams));
  app.route(API_PATH, classRoutes(classes, streams));
  app.route(`${API_PATH}/tools`, toolRoutes(metered));

  app.get("/healthz", async (context) => {
    await database.sql.selectFrom("parlor_schema").select("version").execute();
    return context.json({ status: "ok" });
  });
  serveReference(app);
  serveWebApp(app);
  return app;
}
