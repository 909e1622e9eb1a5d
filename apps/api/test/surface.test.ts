// What programs and scripts are written against. A later release may add to these lists, and never take away.
import { runNode } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import { script, serve } from "./support/api.ts";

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
  const found = stdout.matchAll(/^ {2}(--[\w-]+) .*?env:\s+(\w+)/gms);
  expect(Object.fromEntries(Array.from(found, ([, flag, variable]) => [flag, variable]))).toEqual(FLAGS);
  expect(code).toBe(0);
});

it("keeps every route, with its parameters, fields and replies", async () => {
  const { url } = await serve();
  const { openapi, paths, components } = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  expect(openapi).toBe("3.1.0");

  /** A schema's fields, as in `{ a, b?: { c } }`. Wording is left out, so that it may change. */
  function outline(schema) {
    if (schema?.$ref) return schema.$ref.split("/").at(-1);
    if (schema?.items) return `[${outline(schema.items)}]`;
    if (!schema?.properties) return [schema?.enum?.join("|") ?? schema?.type ?? "any"].flat().join("|");

    const mark = (name) => (schema.required?.includes(name) ? "" : "?");
    return `{ ${Object.entries(schema.properties)
      .map(([name, field]) => `${name}${mark(name)}: ${outline(field)}`)
      .join(", ")} }`;
  }
  const bodyOf = ({ content = {} }) =>
    Object.entries(content).map(([type, { schema }]) => `${type} ${outline(schema)}`);

  const lines = Object.entries(components.schemas).map(([name, schema]) => `${name} ${outline(schema)}`);
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, { security, parameters = [], requestBody, responses }] of Object.entries(
      operations,
    )) {
      const [success, ...errors] = Object.keys(responses);
      lines.push(
        `\n${method.toUpperCase()} ${path}${security ? " (token)" : ""}`,
        ...parameters.filter((given) => given.in !== "path").map((given) => `  ${given.in} ${given.name}`),
        ...bodyOf(requestBody ?? {}).map((body) => `  body ${body}`),
        `  ${[success, ...bodyOf(responses[success])].join(" ")}`,
        ...(errors.length > 0 ? [`  errors ${errors.join(" ")}`] : []),
      );
    }
  }
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("fixtures/routes.txt");
});
