import { createRoute, z } from "@hono/zod-openapi";
import { fail, optionsJsonSchema, type Registry, refuse, unwrap } from "@parlor/core/engine";
import { newToken, type ProgramListing } from "@parlor/core/protocol";
import { caller } from "../caller.ts";
import type { Classes } from "../classes/classes.ts";
import { bodyBytes } from "../http/body-limit.ts";
import { invite } from "../http/links.ts";
import { jsonBody, jsonReply, newRoutes, problems, type Routes } from "../http/routes.ts";
import { normalCode } from "../http/secrets.ts";
import type { Limits } from "../rate-limit/limits.ts";
import type { Settings } from "../settings.ts";
import type { ComputePool } from "../workers/compute-pool.ts";
import { badOptions, playFirstTurn } from "./first-turn.ts";
import {
  inviteSchema,
  joinRequestSchema,
  programSchema,
  sessionRequestSchema,
  takenSeatSchema,
} from "./schemas.ts";
import type { Sessions } from "./sessions.ts";

const tags = ["Sessions"];

const listPrograms = createRoute({
  method: "get",
  path: "/programs",
  operationId: "listPrograms",
  summary: "List the programs and their options",
  tags,
  responses: {
    200: jsonReply(
      z.object({
        programs: z.array(programSchema),
        publicUrl: z
          .string()
          .optional()
          .describe("The base for links to pass on, if the server was given one"),
      }),
      "Every program",
    ),
  },
});

const createSession = createRoute({
  method: "post",
  path: "/sessions",
  operationId: "createSession",
  summary: "Start a session and take its first seat",
  tags,
  request: { body: jsonBody(sessionRequestSchema) },
  responses: {
    201: jsonReply(
      takenSeatSchema.extend({ invite: inviteSchema.optional() }),
      "The seat, with an invitation if another is free",
    ),
    ...problems(400, 413, 422, 429, 503),
  },
});

const join = createRoute({
  method: "post",
  path: "/join",
  operationId: "join",
  summary: "Take the seat that an invitation or a class offers",
  tags,
  request: { body: jsonBody(joinRequestSchema) },
  responses: {
    201: jsonReply(takenSeatSchema, "The seat, with the first page of its history"),
    ...problems(400, 404, 409, 410, 413, 422, 429, 503),
  },
});

interface Dependencies {
  programs: Registry;
  settings: Settings;
  sessions: Sessions;
  classes: Classes;
  publicUrl(): string;
  limits: Limits;
  compute: ComputePool;
}

/** The routes that create or join a session. None needs a token. */
export function entryRoutes({
  programs,
  sessions,
  classes,
  settings,
  publicUrl,
  limits,
  compute,
}: Dependencies): Routes {
  const routes = newRoutes();

  routes.openapi(listPrograms, async (context) => {
    const listings: ProgramListing[] = await Promise.all(
      programs.entries.map(async ({ id, kind, title, summary, load }) => {
        return { id, kind, title, summary, options: optionsJsonSchema(await load()) };
      }),
    );
    return context.json({ programs: listings, publicUrl: settings.publicUrl }, 200);
  });

  routes.openapi(createSession, async (context) => {
    const token = newToken();
    const request = context.req.valid("json");
    const program = unwrap(await programs.load(request.program));
    // A setup step may be slow, as when it parses a file, so it runs in another process.
    const { rows, update } = unwrap(
      program.setup
        ? await compute.run(await bodyBytes(context), "open", request, token)
        : await caller().run(() => playFirstTurn(program, request, token)),
      badOptions,
    );

    await sessions.create(rows);
    const invitation = rows.code === undefined ? undefined : invite(publicUrl(), rows.code);
    return context.json({ id: rows.id, token, update, invite: invitation }, 201);
  });

  routes.openapi(join, async (context) => {
    const { code: typed, token = newToken() } = context.req.valid("json");
    const code = normalCode(typed);

    const id = await limits.join(code, token, async () => {
      const joined = (await classes.join(code, token)) ?? (await sessions.accept(code, token));
      const message = "No class or invitation has that code. Check it, and try again.";
      return joined ?? refuse(fail("unknown_code", message));
    });
    const { update } = await sessions.history({ id, token });
    return context.json({ id, token, update }, 201);
  });

  return routes;
}
