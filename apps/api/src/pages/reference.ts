import type { Registry } from "@parlor/core/engine";
import { API_PATH } from "@parlor/core/protocol";
import manifest from "../../../../package.json" with { type: "json" };
import { BEARER_SCHEME } from "../http/bearer.ts";
import type { Routes } from "../http/routes.ts";
import { sendFile, swaggerFolder } from "./files.ts";
import { withProgramSchemas } from "./program-components.ts";
import SWAGGER_FILES from "./swagger-files.json" with { type: "json" };

const DOCS_PATH = "/api/docs";
const DOCUMENT_PATH = `${API_PATH}/openapi.json`;

const OVERVIEW = `Every program is played by the same loop:

1. **Create** a session with \`createSession\`, or \`join\` one. Keep its \`id\` and your seat's \`token\`.
2. Read the update's **prompt**. While it is null and there is no \`outcome\`, follow \`streamUpdates\`.
3. Send an **input** with \`sendInput\`. The reply is the next update. Repeat until there is an \`outcome\`.

An update's \`program\` says which types its \`view\` and \`events\` have. A refused request changes nothing.`;

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Parlor's HTTP API</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="${DOCS_PATH}/swagger-ui.css" />
    <script defer src="${DOCS_PATH}/swagger-ui-bundle.js"></script>
    <script defer src="${DOCS_PATH}/start.js"></script>
  </head>
  <body>
    <main id="reference"></main>
  </body>
</html>
`;

// By default, Swagger UI sends the document's URL to an outside validator.
const START = `SwaggerUIBundle({ url: "${DOCUMENT_PATH}", dom_id: "#reference", validatorUrl: null });\n`;

/** Serves the OpenAPI document, made from the app's routes, and a page for trying them. */
export function serveReference(app: Routes, programs: Registry): void {
  app.openAPIRegistry.registerComponent("securitySchemes", BEARER_SCHEME, {
    type: "http",
    scheme: "bearer",
    description: "The token of one seat, or of one class's host",
  });

  async function makeDocument(): Promise<object> {
    const info = { title: "Parlor", version: manifest.version, description: OVERVIEW };
    const { components, ...rest } = app.getOpenAPI31Document({ openapi: "3.1.0", info });
    return {
      ...rest,
      components: { ...components, schemas: await withProgramSchemas(components?.schemas ?? {}, programs) },
    };
  }

  let document: object | undefined;
  app.get(DOCUMENT_PATH, async (context) => {
    document ??= await makeDocument();
    return context.json(document);
  });

  app.on("GET", [DOCS_PATH, `${DOCS_PATH}/`], (context) => context.html(PAGE));
  app.get(`${DOCS_PATH}/start.js`, (context) =>
    context.body(START, 200, { "content-type": "text/javascript" }),
  );

  const root = swaggerFolder();
  for (const path of SWAGGER_FILES) app.get(`${DOCS_PATH}/${path}`, sendFile({ root, path }));
}
