import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { onTestFinished } from "vitest";

export interface RestartableServer {
  url: string;
  port: number;
  stop(): Promise<unknown>;
  /** Freezes it, so that it takes requests and answers none. Returns the function that lets it go on. */
  hang(): () => void;
  /** Brings it back at the same address, with the same data. */
  start(...args: string[]): Promise<void>;
}

/** A server for the test that calls this. */
export async function restartableServer(...firstArgs: string[]): Promise<RestartableServer> {
  const folder = scratchFolder();
  const database = join(folder.path, "parlor.db");
  let running = await startServer({ database, args: firstArgs });
  const { url, port } = running;
  onTestFinished(() => running.stop("SIGKILL").then(folder.remove));

  return {
    url,
    port,
    stop: () => running.stop(),
    hang() {
      process.kill(running.pid, "SIGSTOP");
      return () => process.kill(running.pid, "SIGCONT");
    },
    async start(...args) {
      running = await startServer({ database, port, args });
    },
  };
}
