import { createRoute, z } from "@hono/zod-openapi";
import { optionsJsonSchema, type Registry, unwrap } from "@parlor/core/engine";
import { newToken, type ProgramListing } from "@parlor/core/protocol";
import { caller } from "../caller.ts";
import type { ComputePool } from "../compute/pool.ts";
import { bodyBytes } from "../http/body-limit.ts";
import { invite } from "../http/links.ts";
import { jsonBody, jsonReply, newRoutes, problems, type Routes } from "../http/routes.ts";
import type { Settings } from "../settings.ts";
import { badOptions, playFirstTurn } from "./first-turn.ts";
import type { SessionJobs } from "./jobs.ts";
import { inviteSchema, programSchema, sessionRequestSchema, takenSeatSchema } from "./schemas.ts";
import type { Sessions } from "./sessions.ts";

const tags = ["Sessions"];

const listPrograms = createRoute({
  method: "get",
  path: "/programs",
  operationId: "listPrograms",
  summary: "List the programs and their options",
  description: "Each has the JSON Schema of its options, which createSession takes.",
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
  description:
    "The update holds the opening events and the first prompt. Send the token with every later request.",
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

interface Dependencies {
  programs: Registry;
  settings: Settings;
  sessions: Sessions;
  publicUrls(): [string, ...string[]];
  compute: ComputePool<SessionJobs>;
}

/** The routes that list the programs and start one. None needs a token. */
export function entryRoutes({ programs, sessions, settings, publicUrls, compute }: Dependencies): Routes {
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
    const invitation = rows.code === undefined ? undefined : invite(publicUrls()[0], rows.code);
    return context.json({ id: rows.id, token, update, invite: invitation }, 201);
  });

  return routes;
}
