import { spawn } from "node:child_process";
import { chmodSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { describeWith, findOnPath } from "@parlor/harness/needs";
import { postgres } from "@parlor/harness/postgres";
import { expect, it, onTestFinished } from "vitest";
import { serve } from "./support/api.ts";
import { newPostgres, query } from "./support/databases.ts";

const pgbouncer = {
  name: "PgBouncer",
  path: findOnPath("pgbouncer") ?? ["/usr/sbin/pgbouncer"].find(existsSync),
  install: "sudo apt-get install pgbouncer",
};

/** Lends one PostgreSQL session to every client in turn, on a socket of its own. Returns its URL. */
async function startPooler(database) {
  const { port, pathname } = new URL(database);
  const folder = scratchFolder();
  chmodSync(folder.path, 0o777);
  const settings = [
    "[databases]",
    `pooled = host=127.0.0.1 port=${port} dbname=${pathname.slice(1)} user=parlor`,
    "[pgbouncer]",
    `unix_socket_dir = ${folder.path}`,
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 1",
    // It refuses to run as root.
    process.getuid() === 0 ? "user = postgres" : "",
  ];
  writeFileSync(join(folder.path, "pgbouncer.ini"), settings.join("\n"));
  const pooler = spawn(pgbouncer.path, [join(folder.path, "pgbouncer.ini")], { stdio: "ignore" });
  onTestFinished(() => {
    pooler.kill("SIGKILL");
    folder.remove();
  });

  const url = `postgres://parlor@/pooled?host=${folder.path}&port=6432`;
  await expect.poll(() => query(url, "select 1")).toHaveLength(1);
  return url;
}

describeWith([postgres, pgbouncer], "two servers behind a pooler in transaction mode", () => {
  it("carry moves to each other's streams, and leave nothing set for its other clients", async () => {
    const database = await startPooler(await newPostgres());
    const [one, two] = await Promise.all([serve({ database }), serve({ database })]);
    const [first, second] = await one.match();
    const stream = await two.stream(second);
    await expect.poll(stream.ids).toEqual([2]);
    await one.play(first, "rock");
    await expect.poll(stream.ids).toEqual([2, 3]);

    expect(
      await query(database, "select name from pg_settings where source = 'session' and name like '%timeout'"),
    ).toEqual([]);
    expect(await query(database, "select pg_listening_channels()")).toEqual([]);
  });
});
