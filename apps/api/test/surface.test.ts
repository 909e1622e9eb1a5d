// What programs and scripts are written against. These lists are from releases, and are frozen.
import { runNode } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import second from "./fixtures/version-1.1-routes.json" with { type: "json" };
import first from "./fixtures/version-1-routes.json" with { type: "json" };
import { script, serve } from "./support/api.ts";
import { routeFacts } from "./support/route-facts.ts";

const FLAGS = {
  "--port": "PORT",
  "--host": "PARLOR_HOST",
  "--database": "PARLOR_DATABASE",
  "--public-url": "PARLOR_PUBLIC_URL",
  "--rate-limit": "PARLOR_RATE_LIMIT",
  "--keep-days": "PARLOR_KEEP_DAYS",
  "--trust-proxy": "PARLOR_TRUST_PROXY",
  "--cors-origin": "PARLOR_CORS_ORIGIN",
  "--log-level": "PARLOR_LOG_LEVEL",
};

it("keeps its flags and their variables", async () => {
  const { code, stdout } = await runNode(script, ["--help"]);
  const found = stdout.matchAll(/^ {2}(--[\w-]+) (?:(?!^ {2}-).)*?env:\s+(\w+)/gms);
  expect(Object.fromEntries(Array.from(found, ([, flag, variable]) => [flag, variable]))).toMatchObject(
    FLAGS,
  );
  expect(code).toBe(0);
});

it.each([
  ["", /--version.*--program <.*backup <.*classes /s],
  ["classes", /--json.*link <\w+>/s],
])("keeps the other flags and the commands of parlor-server %s", async (command, listed) => {
  expect((await runNode(script, [command || [], "--help"].flat())).stdout).toMatch(listed);
});

it.each([
  ["1.0", first],
  ["1.1", second],
])("keeps every route of %s, with its parameters, fields and replies", async (_, released) => {
  const { url } = await serve();
  const document = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  expect(document.openapi).toBe("3.1.0");

  const { facts, demands } = routeFacts(document);
  expect(released.facts.filter((fact) => !facts.includes(fact))).toEqual([]);

  // A released route may not come to need anything more.
  const routeOf = (line) => line.split(" ", 2).join(" ");
  const routes = new Set(released.facts.map(routeOf));
  expect(
    demands.filter((demand) => routes.has(routeOf(demand)) && !released.demands.includes(demand)),
  ).toEqual([]);
});
