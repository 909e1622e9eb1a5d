import { classFileName, studentName } from "@parlor/core/classroom";
import { resultsCsv } from "@parlor/core/classroom/csv";
import { type Failure, RefusalError, unwrap } from "@parlor/core/engine";
import type { ClassKey, ClassResults } from "@parlor/core/protocol";
import type { Context } from "hono";
import { bearerToken } from "../http/bearer.ts";
import { type Env, newRoutes, type Routes } from "../http/routes.ts";
import { isId } from "../http/secrets.ts";
import { type FeedResult, type Streams, streamBody } from "../http/streams.ts";
import type { Limits } from "../rate-limit/limits.ts";
import * as store from "../store/class-store.ts";
import type { Database } from "../store/database.ts";
import type { AnswerReader } from "./answers.ts";
import type { Classes } from "./classes.ts";
import * as route from "./route-definitions.ts";

/** Each event holds the whole results, so the pause keeps the cost independent of the rate of answers. */
const RESULTS_PAUSE_MS = 1_000;

const UNKNOWN_STUDENT: Failure = { code: "unknown_student", message: "This class has no such student." };

/** The routes for a class's host. */
export function classRoutes(
  database: Database,
  classes: Classes,
  answers: AnswerReader,
  streams: Streams,
  limits: Limits,
): Routes {
  const resultsFor = (context: Context<Env>): Promise<ClassResults> => classes.results(classKey(context));
  /** The class's code, once the token is known to be its host's. */
  const authorize = async (context: Context<Env>): Promise<string> =>
    (await classes.authorize(classKey(context))).code;
  const routes = newRoutes();
  routes.use("/classes/:code/*", limits.forTokenHolder(authorize));

  routes.openapi(route.createClass, async (context) =>
    context.json(await classes.create(context.req.valid("json")), 201),
  );

  routes.openapi(route.getResults, async (context) => context.json(await resultsFor(context), 200));

  routes.openapi(route.getResultsCsv, async (context) => {
    const results = await resultsFor(context);
    return context.body(resultsCsv(results), 200, csvHeaders(classFileName(results, "results")));
  });

  routes.openapi(route.getAnswersCsv, async (context) => {
    const results = await resultsFor(context);
    const parts = answers.csv(results, await store.readStudents(database.sql, results.code));
    return context.body(streamBody(context, parts), 200, csvHeaders(classFileName(results, "answers")));
  });

  routes.openapi(route.getAnswers, async (context) => {
    const after = Number(context.req.valid("query").after ?? 0);
    const roster = await store.readStudents(database.sql, await authorize(context));
    const student = roster.find(({ id }) => id === context.req.param("id"));
    if (!student) throw new RefusalError(UNKNOWN_STUDENT);
    return context.json(await answers.page(student, after), 200);
  });

  routes.openapi(route.streamResults, async (context) => {
    const key = classKey(context);
    const { code } = await classes.authorize(key);

    let sent: string | undefined;
    async function read(): Promise<FeedResult> {
      const data = JSON.stringify(await resultsFor(context));
      const message = data === sent ? undefined : { data };
      sent = data;
      return { message, next: "wait" };
    }
    return streams.open(context, { topic: code, token: key.token, pauseMs: RESULTS_PAUSE_MS, read });
  });

  routes.openapi(route.changeClass, async (context) => {
    await store.setOpen(database, await authorize(context), context.req.valid("json").open);
    return context.json(await resultsFor(context), 200);
  });

  routes.openapi(route.deleteClass, async (context) => {
    await store.deleteClass(database, await authorize(context));
    return context.body(null, 204);
  });

  routes.openapi(route.renameStudent, async (context) => {
    const code = await authorize(context);
    const id = context.req.param("id");
    const { name } = context.req.valid("json");
    const renamed = isId(id) && (await store.renameStudent(database, code, id, unwrap(studentName(name))));
    if (!renamed) throw new RefusalError(UNKNOWN_STUDENT);
    return context.json(await resultsFor(context), 200);
  });

  routes.openapi(route.removeStudent, async (context) => {
    const code = await authorize(context);
    const id = context.req.param("id");
    const removed = isId(id) && (await store.removeStudent(database, code, id));
    if (!removed) throw new RefusalError(UNKNOWN_STUDENT);
    return context.body(null, 204);
  });

  return routes;
}

function classKey(context: Context): ClassKey {
  return { code: context.req.param("code") ?? "", token: bearerToken(context) };
}

/** A header holds only ASCII, so a name in other letters is also given in RFC 8187's encoding. */
function csvHeaders(name: string): Record<string, string> {
  const ascii = name.replace(/[^\w.-]/gu, "_");
  const encoded = ascii === name ? "" : `; filename*=UTF-8''${encodeURIComponent(name)}`;
  return {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${ascii}"${encoded}`,
  };
}
