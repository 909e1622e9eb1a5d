import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "./commands.ts";
import { findOnPath, type Need } from "./needs.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const run = promisify(execFile);

export const postgres: Need = {
  name: "PostgreSQL",
  path: findOnPath("pg_ctl") ?? findOnDebian(),
  install: "sudo apt-get install postgresql",
};

export interface RunningPostgres {
  /** Makes an empty database, and returns its URL. */
  newDatabase(): Promise<string>;
  /** Stops at once, as in a crash. */
  stop(): Promise<void>;
  /** Starts again after a stop, with the same data and port. */
  start(): Promise<void>;
  /** Stops, and deletes the data. */
  remove(): Promise<void>;
}

/** Starts a throwaway PostgreSQL on loopback. Unless `durable`, it does not wait for the disk. */
export async function startPostgres({ durable = false } = {}): Promise<RunningPostgres> {
  const folder = scratchFolder();
  const data = join(folder.path, "data");
  const port = String(await freePort());

  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) await run("chown", ["postgres", folder.path]);

  async function tool(name: string, ...args: string[]): Promise<void> {
    const path = join(dirname(realpathSync(postgres.path ?? "pg_ctl")), name);
    const options = { cwd: folder.path };
    await (isRoot
      ? run("runuser", ["-u", "postgres", "--", path, ...args], options)
      : run(path, args, options));
  }

  const settings = `-h 127.0.0.1 -p ${port} -k ${folder.path} -c fsync=${durable ? "on" : "off"}`;
  const start = (): Promise<void> => tool("pg_ctl", "start", "-D", data, "-l", "log", "-o", settings);
  const stop = (): Promise<void> => tool("pg_ctl", "stop", "-D", data, "-m", "immediate");

  await tool("initdb", "-D", data, "-U", "parlor", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();

  return {
    start,
    stop,

    async newDatabase() {
      const name = `parlor_${randomBytes(6).toString("hex")}`;
      await tool("createdb", "-h", "127.0.0.1", "-p", port, "-U", "parlor", name);
      return `postgres://parlor@127.0.0.1:${port}/${name}`;
    },

    async remove() {
      if (existsSync(join(data, "postmaster.pid"))) await stop();
      folder.remove();
    },
  };
}

function findOnDebian(): string | undefined {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  return versions.map((version) => join(DEBIAN_FOLDER, version, "bin/pg_ctl")).findLast(existsSync);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
