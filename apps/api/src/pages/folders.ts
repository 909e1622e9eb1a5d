import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

/** The command that is running: the bundle, whose files lie in one folder, or else this source. */
const MAIN = new URL(import.meta.url.endsWith(".ts") ? "../main.ts" : "main.js", import.meta.url);

export const WEB_APP_FOLDER: string = fileURLToPath(new URL("../../web/dist", MAIN));

/** The build copies Swagger UI beside the bundle. Before a build, it is read where it was installed. */
export function swaggerFolder(): string {
  const copy = fileURLToPath(new URL("swagger-ui", MAIN));
  return existsSync(copy) ? copy : dirname(createRequire(MAIN).resolve("swagger-ui-dist/package.json"));
}
