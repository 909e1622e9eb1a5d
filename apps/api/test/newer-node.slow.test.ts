// Node 20 has no SQLite of its own, so there the other tests use libsql. These use Node's.

import { readFileSync } from "node:fs";
import { describeWith } from "@parlor/harness/needs";
import { expect, it } from "vitest";
import { logged, serve } from "./support/api.ts";
import { newSqlite } from "./support/databases.ts";
import { runtime } from "./support/runtime.ts";

const newerNode = {
  name: "A Node with node:sqlite",
  path: process.env.PARLOR_NEWER_NODE,
  install: "run micromamba create -p DIR -c conda-forge nodejs=24, and set PARLOR_NEWER_NODE to DIR/bin/node",
};

/** A file's header names the version of SQLite that last changed its schema. */
const writtenBy = (database) => readFileSync(database).readUInt32BE(96);
const LIBSQL_VERSION = 3_045_001;

describeWith([newerNode], "on a newer Node", async () => {
  runtime.node = newerNode.path;
  // Only SQLite's driver differs on another Node.
  runtime.databases = ["SQLite"];
  await import("./storage.slow.test.ts");
  await import("./durability.slow.test.ts");
  await import("./expiry.slow.test.ts");
  await import("./admin.slow.test.ts");

  const DRIVERS = { builtIn: {}, libsql: { NODE_OPTIONS: "--no-experimental-sqlite" } };
  it.each([
    ["builtIn", "libsql"],
    ["libsql", "builtIn"],
  ])("a file made by %s moves to %s and back, through kills", async (maker, other) => {
    const database = await newSqlite();
    const first = await serve({ database, env: DRIVERS[maker] });
    const seat = await first.create("stats");
    await first.stop();
    expect(writtenBy(database) === LIBSQL_VERSION).toBe(maker === "libsql");
    expect(logged(first)).toEqual(["Started", "Stopped"]);

    for (const [index, driver] of [other, maker, other].entries()) {
      const api = await serve({ database, env: DRIVERS[driver] });
      expect((await api.play(seat, "7")).view.count).toBe(index + 1);
      await api.stop("SIGKILL");
    }
  });
});
