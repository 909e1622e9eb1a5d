import { createRoute } from "@hono/zod-openapi";
import { unwrap } from "@parlor/core/engine";
import type { Context } from "hono";
import type { ComputePool } from "../compute/pool.ts";
import { bodyBytes } from "../http/body-limit.ts";
import { type Env, jsonBody, jsonReply, newRoutes, problems, type Routes, sendJson } from "../http/routes.ts";
import * as wire from "./schemas.ts";
import type { ToolName, toolJobs } from "./tools.ts";

const tags = ["Tools"];
const refusals = problems(400, 413, 422, 429);

const dna = createRoute({
  method: "post",
  path: "/dna",
  operationId: "convertDna",
  summary: "Complement, reverse, compress, expand, transcribe or translate strands",
  description: "Takes bare strands, FASTA or FASTQ. If the input is ambiguous, a 422 gives choices.",
  tags,
  request: { body: jsonBody(wire.dnaRequestSchema) },
  responses: { 200: jsonReply(wire.dnaReplySchema, "The result, in the format of the input"), ...refusals },
});

const stats = createRoute({
  method: "post",
  path: "/stats",
  operationId: "summarize",
  summary: "Summarise numbers exactly",
  description: "Takes a list, or a table such as CSV. If the input is ambiguous, a 422 gives choices.",
  tags,
  request: { body: jsonBody(wire.statsRequestSchema) },
  responses: { 200: jsonReply(wire.summarySchema, "The figures, as decimal strings"), ...refusals },
});

const crud = createRoute({
  method: "post",
  path: "/crud",
  operationId: "weighCrud",
  summary: "Weigh green crud, which doubles every fifth day",
  description: "The weight is exact, and is sent as a decimal string.",
  tags,
  request: { body: jsonBody(wire.crudRequestSchema) },
  responses: { 200: jsonReply(wire.crudReplySchema, "The weight after that many days"), ...refusals },
});

/** The calculators, mounted at `/tools`. The app applies the rate and body limits. */
export function toolRoutes(compute: ComputePool<typeof toolJobs>): Routes {
  async function use(context: Context<Env>, tool: ToolName, request: object): Promise<never> {
    return sendJson(context, unwrap(await compute.run(await bodyBytes(context), "useTool", tool, request)));
  }

  const routes = newRoutes();
  routes.openapi(dna, (context) => use(context, "dna", context.req.valid("json")));
  routes.openapi(stats, (context) => use(context, "stats", context.req.valid("json")));
  routes.openapi(crud, (context) => use(context, "crud", context.req.valid("json")));
  return routes;
}
