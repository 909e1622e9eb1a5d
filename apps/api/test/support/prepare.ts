import { bundleForTests } from "@parlor/harness/commands";
import { postgres, startPostgres } from "@parlor/harness/postgres";

/** Bundles the server, and starts one PostgreSQL in which tests make databases of their own. */
export default async function prepare(project) {
  project.provide("script", bundleForTests("api"));
  if (!postgres.path) return;

  const cluster = await startPostgres();
  project.provide("postgresUrl", await cluster.newDatabase());
  return cluster.remove;
}
