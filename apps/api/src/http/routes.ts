// Helpers for defining routes. A route's schemas both validate its requests and document it.

import type { HttpBindings } from "@hono/node-server";
import { OpenAPIHono, type z } from "@hono/zod-openapi";
import { RefusalError } from "@parlor/core/engine";
import { PROBLEM_TYPE } from "@parlor/core/protocol";
import { quote } from "@parlor/core/text";
import type { Context } from "hono";
import { problemSchema } from "./problems.ts";

export interface Env {
  Bindings: HttpBindings;
}

export type Routes = OpenAPIHono<Env>;

interface Described<Type extends string, Schema> {
  description: string;
  content: Record<Type, { schema: Schema }>;
}

const PROBLEMS = {
  400: "The request or its options are malformed",
  401: "The token is missing",
  403: "The session holds other people's secrets",
  404: "There is no such thing, or the token is not its own",
  409: "The request does not fit the present state",
  410: "The student was removed from the class",
  413: "The body is too large",
  422: "The rules or their limits refuse the input",
  429: "A share of the server is used up. Retry-After says how long to wait",
  503: "The database is away",
};

/** A group of routes. A request that does not fit its route's schemas gets a 400 naming the field. */
export function newRoutes(): Routes {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      const issue = result.success ? undefined : result.error.issues[0];
      if (issue) throw new RefusalError({ code: "invalid_request", message: describeIssue(issue) });
    },
  });
}

export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
): { required: true; content: Record<"application/json", { schema: Schema }> } {
  return { required: true, content: { "application/json": { schema } } };
}

export function jsonReply<Schema extends z.ZodType>(
  schema: Schema,
  description: string,
): Described<"application/json", Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function textReply(mediaType: string, description: string): Described<string, { type: "string" }> {
  return { description, content: { [mediaType]: { schema: { type: "string" } } } };
}

/** Sends JSON that is already serialised. The return type lets it stand for any route's reply. */
export function sendJson(context: Context, json: string | Uint8Array<ArrayBuffer>): never {
  return context.body(json, 200, { "content-type": "application/json" }) as never;
}

/** Describes the errors that a route can give. Spread it into the route's `responses`. */
export function problems<Status extends keyof typeof PROBLEMS>(
  ...statuses: Status[]
): Record<Status, Described<typeof PROBLEM_TYPE, typeof problemSchema>> {
  const content = { [PROBLEM_TYPE]: { schema: problemSchema } };
  const entries = statuses.map((status) => [status, { description: PROBLEMS[status], content }]);
  return Object.fromEntries(entries);
}

function describeIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") return `This request has no field ${quote(issue.keys[0] ?? "")}.`;

  const field = issue.path.length > 0 ? quote(issue.path.join(".")) : "The body";
  return `${field} is not valid: ${issue.message.replace(/^Invalid \w+: /, "")}.`;
}
