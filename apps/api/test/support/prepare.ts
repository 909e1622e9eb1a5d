import { resolve } from "node:path";
import { postgres, startPostgres } from "@parlor/harness/postgres";
import { build } from "rolldown";
import config from "../../rolldown.config.mjs";

/** Bundles the server away from `dist`, and starts one PostgreSQL in which tests make databases of their own. */
export default async function prepare(project) {
  await build({ ...config, output: { ...config.output, dir: ".test-build" } });
  project.provide("script", resolve(".test-build/main.js"));
  await build({ input: "test/support/greedy.mjs", output: { file: ".test-build/greedy.mjs" } });
  project.provide("greedy", resolve(".test-build/greedy.mjs"));
  if (!postgres.path) return;

  const cluster = await startPostgres();
  project.provide("postgresUrl", await cluster.newDatabase());
  return cluster.remove;
}
