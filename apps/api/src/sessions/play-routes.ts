import { createRoute, z } from "@hono/zod-openapi";
import { SAVE_TYPE, type SeatKey } from "@parlor/core/protocol";
import type { Context } from "hono";
import { bearerToken, NEEDS_TOKEN } from "../http/bearer.ts";
import {
  jsonBody,
  jsonReply,
  newRoutes,
  problems,
  type Routes,
  sendJson,
  textReply,
} from "../http/routes.ts";
import { type Streams, streamBody } from "../http/streams.ts";
import type { Limits } from "../rate-limit/limits.ts";
import { cursorSchema, inputSchema, standingQuerySchema, takenSeatSchema, updateSchema } from "./schemas.ts";
import { hasNoMore, seatFeed } from "./seat-feed.ts";
import type { Sessions } from "./sessions.ts";

const params = z.object({ id: z.string() });
const seatRoute = { ...NEEDS_TOKEN, tags: ["Sessions"], request: { params } };

const getHistory = createRoute({
  ...seatRoute,
  method: "get",
  path: "/sessions/{id}",
  operationId: "getHistory",
  summary: "Read a page of the seat's history",
  description: "While more is true, ask again with after set to the update's turn.",
  request: { params, query: z.object({ after: cursorSchema }) },
  responses: {
    200: jsonReply(updateSchema, "The events after that turn, or from the start"),
    ...problems(400, 401, 404, 410, 422, 429, 503),
  },
});

const sendInput = createRoute({
  ...seatRoute,
  method: "post",
  path: "/sessions/{id}/inputs",
  operationId: "sendInput",
  summary: "Answer the seat's prompt",
  description: "Send what a person would type, or a choice's value. After a 422 the same prompt stands.",
  request: { params, body: jsonBody(inputSchema) },
  responses: {
    200: jsonReply(updateSchema, "The turn, once it is committed"),
    ...problems(400, 401, 404, 409, 410, 413, 422, 429, 503),
  },
});

const streamUpdates = createRoute({
  ...seatRoute,
  method: "get",
  path: "/sessions/{id}/stream",
  operationId: "streamUpdates",
  summary: "Follow the session until it ends",
  description: "Use it to wait for other seats. Reconnect with Last-Event-ID to go on with no gap or repeat.",
  request: { params, query: standingQuerySchema, headers: z.object({ "last-event-id": cursorSchema }) },
  responses: {
    200: textReply("text/event-stream", "Each event is an Update on one data line, with its turn as the id"),
    204: { description: "The session has ended, and Last-Event-ID is its last turn" },
    ...problems(400, 401, 404, 410, 422, 429, 503),
  },
});

const rematch = createRoute({
  ...seatRoute,
  method: "post",
  path: "/sessions/{id}/rematch",
  operationId: "rematch",
  summary: "Take the same seat in the one next game, once a shared game has ended",
  description: "The next game has the same options, and is made when the first seat asks for it.",
  responses: {
    201: jsonReply(takenSeatSchema, "The seat, with the first page of its history"),
    ...problems(401, 404, 409, 410, 422, 429, 503),
  },
});

const getSave = createRoute({
  ...seatRoute,
  method: "get",
  path: "/sessions/{id}/save",
  operationId: "getSave",
  summary: "Download the save file of a one-seat session that has ended",
  description: "The file can be replayed with parlor replay, or opened in the browser app.",
  responses: { 200: textReply(SAVE_TYPE, "The save file"), ...problems(401, 403, 404, 409, 410, 429, 503) },
});

/** The routes for a seat's holder. */
export function playRoutes(sessions: Sessions, streams: Streams, limits: Limits): Routes {
  const routes = newRoutes();
  routes.use(
    "/sessions/:id/*",
    limits.forTokenHolder((context) => sessions.authorize(seatKey(context))),
  );

  routes.openapi(getHistory, async (context) => {
    const after = Number(context.req.valid("query").after ?? -1);
    return sendJson(context, (await sessions.history(seatKey(context), after)).json);
  });

  routes.openapi(sendInput, async (context) => {
    const { json } = await sessions.play(seatKey(context), context.req.valid("json"));
    return sendJson(context, json);
  });

  routes.openapi(streamUpdates, async (context) => {
    const key = seatKey(context);
    const after = Number(context.req.valid("header")["last-event-id"] ?? -1);
    const query = context.req.valid("query");
    const extras = { standing: query.standing === "true", rematch: query.rematch === "true" };

    // A standard client reconnects whenever a stream closes, until it is answered with 204.
    if (await hasNoMore(sessions, key, after, extras)) return context.body(null, 204);
    return streams.open(context, seatFeed(sessions, key, after, extras));
  });

  routes.openapi(rematch, async (context) => {
    const next = await sessions.rematch(seatKey(context));
    return context.json({ ...next, update: (await sessions.history(next)).update }, 201);
  });

  routes.openapi(getSave, async (context) => {
    const { program, parts } = await sessions.save(seatKey(context));
    return context.body(streamBody(context, parts), 200, {
      "content-type": SAVE_TYPE,
      "content-disposition": `attachment; filename="${program}.jsonl"`,
    });
  });

  return routes;
}

function seatKey(context: Context): SeatKey {
  return { id: context.req.param("id") ?? "", token: bearerToken(context) };
}
