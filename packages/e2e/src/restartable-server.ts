import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { onTestFinished } from "vitest";

export interface RestartableServer {
  url: string;
  port: number;
  stop(): Promise<unknown>;
  /** Brings it back at the same address, with the same data. */
  start(...args: string[]): Promise<void>;
}

/** A server for the test that calls this. */
export async function restartableServer(): Promise<RestartableServer> {
  const folder = scratchFolder();
  const database = join(folder.path, "parlor.db");
  let running = await startServer({ database });
  const { url, port } = running;
  onTestFinished(() => running.stop().then(folder.remove));

  return {
    url,
    port,
    stop: () => running.stop(),
    async start(...args) {
      running = await startServer({ database, port, args });
    },
  };
}
