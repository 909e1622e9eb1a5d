import { createRoute } from "@hono/zod-openapi";
import { crudWeight } from "@parlor/core/compute/crud";
import { convertText } from "@parlor/core/compute/dna/reader";
import { summarizeText } from "@parlor/core/compute/stats/reader";
import { accepted } from "../http/problems.ts";
import { jsonBody, jsonReply, newRoutes, problems, type Routes } from "../http/routes.ts";
import type { Metered } from "../http/work-budget.ts";
import {
  crudReplySchema,
  crudRequestSchema,
  dnaReplySchema,
  dnaRequestSchema,
  statsRequestSchema,
  summarySchema,
} from "../wire/tools.ts";

const tags = ["Tools"];
const refusals = problems(400, 413, 422, 429);

const dna = createRoute({
  method: "post",
  path: "/dna",
  operationId: "convertDna",
  summary: "Complement, reverse, compress or expand strands",
  tags,
  request: { body: jsonBody(dnaRequestSchema) },
  responses: { 200: jsonReply(dnaReplySchema, "The result, in the format of the input"), ...refusals },
});

const stats = createRoute({
  method: "post",
  path: "/stats",
  operationId: "summarize",
  summary: "Summarise numbers exactly",
  tags,
  request: { body: jsonBody(statsRequestSchema) },
  responses: { 200: jsonReply(summarySchema, "The figures, as decimal strings"), ...refusals },
});

const crud = createRoute({
  method: "post",
  path: "/crud",
  operationId: "weighCrud",
  summary: "Weigh green crud, which doubles every fifth day",
  tags,
  request: { body: jsonBody(crudRequestSchema) },
  responses: { 200: jsonReply(crudReplySchema, "The weight after that many days"), ...refusals },
});

/** The calculators, mounted at `/tools`. The app applies the rate and body limits. */
export function toolRoutes(metered: Metered): Routes {
  const routes = newRoutes();

  routes.openapi(dna, async (context) => {
    const { sequence, ...options } = context.req.valid("json");
    const { text, notes } = accepted(
      await metered(context, () => convertText(sequence, { ...options, optionName })),
    );
    return context.json({ result: text, notes: ifAny(notes) }, 200);
  });

  routes.openapi(stats, async (context) => {
    const { text, column, ...flags } = context.req.valid("json");
    const { summary, notes } = accepted(
      await metered(context, () => summarizeText(text, { ...flags, column: column?.toString(), optionName })),
    );
    return context.json({ ...summary, notes: ifAny(notes) }, 200);
  });

  routes.openapi(crud, async (context) => {
    const { pounds, days } = context.req.valid("json");
    return context.json(
      { pounds: accepted(await metered(context, async () => crudWeight(pounds, days))) },
      200,
    );
  });

  return routes;
}

function optionName(option: string, value?: string): string {
  return value === undefined ? `"${option}"` : `"${option}": "${value}"`;
}

function ifAny(notes: string[]): string[] | undefined {
  return notes.length > 0 ? notes : undefined;
}
