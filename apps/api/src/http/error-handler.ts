// Turns every error into a reply, and logs requests.

import { RefusalError } from "@parlor/core/engine";
import { ProgramFault } from "@parlor/core/outside";
import { listed } from "@parlor/core/text";
import type { Context, ErrorHandler, MiddlewareHandler, NotFoundHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { Log } from "../log.ts";
import { DatabaseUnavailable } from "../store/database.ts";
import { HttpRefusal, problemReply } from "./problems.ts";
import type { Env, Routes } from "./routes.ts";

const METHODS = ["GET", "POST", "PATCH", "DELETE"];

export function errorHandler(log: Log): ErrorHandler<Env> {
  function asRefusal(error: Error, context: Context<Env>): RefusalError {
    if (error instanceof RefusalError) return error;

    // A client that disconnects midway has also sent invalid JSON.
    if (error instanceof HTTPException || error === context.env.incoming.errored) {
      const message = "The body must be JSON, sent with the header Content-Type: application/json.";
      return new RefusalError({ code: "invalid_request", message });
    }
    if (error instanceof DatabaseUnavailable) {
      log.warn({ ...describe(context), reason: error.message }, "The database is unavailable");
      const message = "The server cannot reach its database just now. Try again in a moment.";
      return new HttpRefusal({ code: "database_unavailable", message }, { headers: { "retry-after": "1" } });
    }

    log.error({ ...describe(context), error }, "A request failed");
    if (error instanceof ProgramFault) {
      // A program's error may reveal its secrets, so it is only logged.
      const message = "This program has a fault, so nothing was changed. The server's log says where.";
      return new RefusalError({ code: "program_fault", message });
    }
    return new RefusalError({
      code: "internal_error",
      message: "The server has a fault. Its log says more.",
    });
  }

  return (error, context) => problemReply(context, asRefusal(error, context));
}

export function refuseUnknownRoute(app: Routes): NotFoundHandler {
  function takes(method: string, path: string): boolean {
    const [matches] = app.router.match(method, path);
    return matches.some(([[, route]]) => !route.path.endsWith("*"));
  }

  return (context) => {
    const allowed = METHODS.filter((method) => takes(method, context.req.path));
    if (allowed.length === 0 || allowed.includes(context.req.method)) {
      const message = "There is nothing at this address. The API's routes are listed at /api/docs.";
      return problemReply(context, new RefusalError({ code: "not_found", message }));
    }

    const message = `This address takes ${listed(allowed, "or")}.`;
    return problemReply(
      context,
      new HttpRefusal({ code: "method_not_allowed", message }, { headers: { allow: allowed.join(", ") } }),
    );
  };
}

export function logRequests(log: Log): MiddlewareHandler {
  return async (context, next) => {
    const start = performance.now();
    await next();
    const ms = Math.round(performance.now() - start);
    log.debug({ ...describe(context), status: context.res.status, ms }, "Request");
  };
}

/** Logs the route's pattern rather than the path, which may hold a code. */
function describe(context: Context): { method: string; route: string } {
  return { method: context.req.method, route: routePath(context) };
}
