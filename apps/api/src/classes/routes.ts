import { createRoute, z } from "@hono/zod-openapi";
import { resultsCsv } from "@parlor/core/classroom/csv";
import type { ClassKey } from "@parlor/core/protocol";
import type { Context } from "hono";
import { bearerToken, NEEDS_TOKEN, tokenFirst } from "../http/bearer.ts";
import { jsonBody, jsonReply, newRoutes, problems, type Routes, textReply } from "../http/routes.ts";
import type { Reading, Streams } from "../http/streams.ts";
import { classRequestSchema, resultsSchema } from "../wire/classes.ts";
import { inviteSchema } from "../wire/sessions.ts";
import type { Classes } from "./classes.ts";

/** Results are whole, so their cost grows with the class. This keeps it apart from the rate of answers. */
const RESULTS_PAUSE_MS = 1_000;

const tags = ["Classes"];
const hostRoute = { ...NEEDS_TOKEN, tags };
const params = z.object({ code: z.string() });
const studentParams = params.extend({ id: z.string() });

const hostProblems = problems(401, 404, 503);
const changed = {
  200: jsonReply(resultsSchema, "The results after the change"),
  ...problems(400, 413),
  ...hostProblems,
};
const deleted = { 204: { description: "It is deleted" }, ...hostProblems };

const createClass = createRoute({
  method: "post",
  path: "/classes",
  operationId: "createClass",
  summary: "Start a class, which plays the DNA quiz",
  tags,
  request: { body: jsonBody(classRequestSchema) },
  responses: {
    201: jsonReply(
      inviteSchema.extend({ token: z.string() }),
      "The students' code and link, and the host's token",
    ),
    ...problems(400, 413, 422, 429, 503),
  },
});

const getResults = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/results",
  operationId: "getResults",
  summary: "Read the results, by student and by question type",
  request: { params },
  responses: { 200: jsonReply(resultsSchema, "The results"), ...hostProblems },
});

const getResultsCsv = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/results.csv",
  operationId: "getResultsCsv",
  summary: "Download the results for a spreadsheet",
  request: { params },
  responses: { 200: textReply("text/csv", "One row for each student"), ...hostProblems },
});

const streamResults = createRoute({
  ...hostRoute,
  method: "get",
  path: "/classes/{code}/stream",
  operationId: "streamResults",
  summary: "Follow the results",
  request: { params },
  responses: {
    200: textReply("text/event-stream", "Each event is the whole ClassResults, at most once a second"),
    ...problems(429),
    ...hostProblems,
  },
});

const changeClass = createRoute({
  ...hostRoute,
  method: "patch",
  path: "/classes/{code}",
  operationId: "changeClass",
  summary: "Close the class to joins and answers, or open it again",
  request: { params, body: jsonBody(z.strictObject({ open: z.boolean() })) },
  responses: changed,
});

const deleteClass = createRoute({
  ...hostRoute,
  method: "delete",
  path: "/classes/{code}",
  operationId: "deleteClass",
  summary: "Delete the class with all its data",
  request: { params },
  responses: deleted,
});

const renameStudent = createRoute({
  ...hostRoute,
  method: "patch",
  path: "/classes/{code}/students/{id}",
  operationId: "renameStudent",
  summary: "Change a student's name in the results",
  request: { params: studentParams, body: jsonBody(z.strictObject({ name: z.string() })) },
  responses: changed,
});

const removeStudent = createRoute({
  ...hostRoute,
  method: "delete",
  path: "/classes/{code}/students/{id}",
  operationId: "removeStudent",
  summary: "Remove a student, and delete their answers",
  request: { params: studentParams },
  responses: deleted,
});

/** What a class's host can do. */
export function classRoutes(classes: Classes, streams: Streams): Routes {
  const routes = newRoutes();
  routes.use(
    "/classes/:code/*",
    tokenFirst((context) => classes.authorize(classKey(context))),
  );

  routes.openapi(createClass, async (context) =>
    context.json(await classes.create(context.req.valid("json")), 201),
  );

  routes.openapi(getResults, async (context) => context.json(await classes.results(classKey(context)), 200));

  routes.openapi(getResultsCsv, async (context) => {
    const results = await classes.results(classKey(context));
    return context.body(resultsCsv(results), 200, {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="class-${results.code}.csv"`,
    });
  });

  routes.openapi(streamResults, async (context) => {
    const key = classKey(context);
    const { code } = await classes.authorize(key);

    let sent: string | undefined;
    async function read(): Promise<Reading> {
      const data = JSON.stringify(await classes.results(key));
      const message = data === sent ? undefined : { data };
      sent = data;
      return { message, next: "wait" };
    }
    return streams.open(context, { topic: code, token: key.token, pauseMs: RESULTS_PAUSE_MS, read });
  });

  routes.openapi(changeClass, async (context) => {
    await classes.setOpen(classKey(context), context.req.valid("json").open);
    return context.json(await classes.results(classKey(context)), 200);
  });

  routes.openapi(deleteClass, async (context) => {
    await classes.delete(classKey(context));
    return context.body(null, 204);
  });

  routes.openapi(renameStudent, async (context) => {
    await classes.renameStudent(classKey(context), context.req.param("id"), context.req.valid("json").name);
    return context.json(await classes.results(classKey(context)), 200);
  });

  routes.openapi(removeStudent, async (context) => {
    await classes.removeStudent(classKey(context), context.req.param("id"));
    return context.body(null, 204);
  });

  return routes;
}

function classKey(context: Context): ClassKey {
  return { code: context.req.param("code") ?? "", token: bearerToken(context) };
}
