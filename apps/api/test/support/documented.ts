import { expect } from "vitest";
import { z } from "zod";

let document: Promise<{ paths: object; components: { schemas: object } }> | undefined;
const checkers = new Map();

/** Fails unless the OpenAPI document describes this reply: its status, its type, and its JSON if it has any. */
export async function expectDocumented(url, method, path, reply) {
  document ??= fetch(`${url}/api/v1/openapi.json`).then((response) => response.json());
  const { paths, components } = await document;

  const fits = (route) => new RegExp(`^${route.replace(/{\w+}/g, "[^/]+")}(\\?|$)`).test(`/api/v1${path}`);
  const described = paths[Object.keys(paths).find(fits)]?.[method.toLowerCase()]?.responses[reply.status];
  expect(described, `${method} ${path} gave ${reply.status}: ${reply.text}`).toBeDefined();

  const type = reply.headers.get("content-type")?.split(";")[0];
  expect(Object.keys(described.content ?? {})).toEqual(type ? [type] : []);
  if (!type?.endsWith("json")) return;

  if (!checkers.has(described)) {
    const whole = JSON.stringify({ ...described.content[type].schema, $defs: components.schemas });
    checkers.set(
      described,
      z.fromJSONSchema(JSON.parse(whole.replaceAll("#/components/schemas", "#/$defs"))),
    );
  }
  expect(checkers.get(described).safeParse(reply.body).error).toBeUndefined();
}
