import { KIB, LIMITS, type Registry } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import { cors } from "hono/cors";
import { AnswerReader } from "./classes/answers.ts";
import { Classes } from "./classes/classes.ts";
import { classRoutes } from "./classes/routes.ts";
import { ComputePool } from "./compute/pool.ts";
import { limitBody } from "./http/body-limit.ts";
import { errorHandler, logRequests, refuseUnknownRoute } from "./http/error-handler.ts";
import { newRoutes, type Routes } from "./http/routes.ts";
import type { Streams } from "./http/streams.ts";
import { joinRoutes } from "./join/routes.ts";
import type { Log } from "./log.ts";
import { serveReference } from "./pages/reference.ts";
import { serveWebApp } from "./pages/web-app.ts";
import { Limits } from "./rate-limit/limits.ts";
import { entryRoutes } from "./sessions/entry-routes.ts";
import type { SessionJobs } from "./sessions/jobs.ts";
import { playRoutes } from "./sessions/play-routes.ts";
import { Sessions } from "./sessions/sessions.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./store/database.ts";
import { storageCheck } from "./store/health.ts";
import { TurnLog } from "./store/turn-log.ts";
import { toolRoutes } from "./tools/routes.ts";
import type { toolJobs } from "./tools/tools.ts";

const CREATION_PATHS = ["/sessions", "/sessions/:id/rematch", "/classes", "/tools/*"].map(
  (path) => API_PATH + path,
);
/** Ample for a code and a token. */
const JOIN_BYTES = 8 * KIB;

export interface Dependencies {
  programs: Registry;
  settings: Settings;
  database: Database;
  streams: Streams;
  log: Log;
  /** The base URLs for shared links, the likeliest to work first. */
  publicUrls(): [string, ...string[]];
}

export function createApp({ programs, settings, database, streams, log, publicUrls }: Dependencies): Routes {
  const limits = new Limits(settings);
  const compute = new ComputePool<SessionJobs & typeof toolJobs>(log, settings.program);
  const turns = new TurnLog(database);
  const sessions = new Sessions(programs, database, turns, compute);
  const classes = new Classes(database, turns, publicUrls, settings.keepDays);
  const checkStorage = storageCheck(database.sql);

  const app = newRoutes();
  app.onError(errorHandler(log));
  app.notFound(refuseUnknownRoute(app));

  app.use(limits.identify);
  if (log.isLevelEnabled("debug")) app.use(logRequests(log));
  if (settings.corsOrigin) {
    const origin = settings.corsOrigin.includes("*") ? "*" : settings.corsOrigin;
    app.use(`${API_PATH}/*`, cors({ origin, exposeHeaders: ["Retry-After"], maxAge: 3600 }));
  }
  app.post(`${API_PATH}/join`, limitBody(JOIN_BYTES));
  app.use(limitBody(LIMITS.requestBytes));
  app.on("POST", CREATION_PATHS, limits.chargeCreation);

  app.route(API_PATH, entryRoutes({ programs, settings, sessions, publicUrls, compute }));
  app.route(API_PATH, joinRoutes(sessions, classes, limits));
  app.route(API_PATH, playRoutes(sessions, streams, limits));
  app.route(API_PATH, classRoutes(database, classes, new AnswerReader(turns), streams, limits));
  app.route(`${API_PATH}/tools`, toolRoutes(compute));

  app.get("/healthz", async (context) => {
    await checkStorage();
    return context.json({ status: "ok" });
  });
  serveReference(app, programs);
  serveWebApp(app, programs);
  return app;
}
