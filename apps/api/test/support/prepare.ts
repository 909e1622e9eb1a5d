import { resolve } from "node:path";
import { postgres, startPostgres } from "@parlor/harness/postgres";
import { build } from "rolldown";
import config from "../../rolldown.config.mjs";

/** Builds the server unless turbo has, and starts one PostgreSQL in which slow tests make their own databases. */
export default async function prepare(project) {
  if (!process.env.TURBO_HASH) await build(config);
  project.provide("script", resolve("dist/main.js"));
  await build({ input: "test/support/greedy.mjs", output: { file: ".test-build/greedy.mjs" } });
  project.provide("greedy", resolve(".test-build/greedy.mjs"));

  const isQuick = project.vite.config.mode === "quick";
  project.provide("isQuick", isQuick);
  if (isQuick || !postgres.path) return;

  const cluster = await startPostgres();
  project.provide("postgresUrl", await cluster.newDatabase());
  return cluster.remove;
}
