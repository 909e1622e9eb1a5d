// The pool's side in each of its child processes.

import { Worker } from "node:worker_threads";
import { MIB } from "@parlor/core/engine";

/** Jobs by name. Their arguments and results are plain data. */
export type JobTable = Record<string, (...args: never[]) => Promise<unknown>>;

export type SentError = Pick<Error, "name" | "message" | "stack">;
export type Message = { parlor: "reply" | "stray"; value?: unknown; error?: SentError };

// A job may never return, so a thread ends this process if the server is gone, or if it takes too much memory.
// The heap's own limit does not cover typed arrays.
const WATCHDOG = `setInterval(() => {
  if (process.ppid === ${process.ppid} && process.memoryUsage.rss() <= ${300 * MIB}) return;
  try {
    require("node:fs").writeSync(4, "!");
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}, 50)`;

/** Runs each job that the pool sends, until the pool is gone. */
export function serveJobs(jobs: JobTable): void {
  new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

  // Ctrl-C reaches the whole process group. The server lets jobs finish, and then ends this process.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
  process.on("uncaughtException", (error) => send({ parlor: "stray", error: plain(error) }));
  process.on("message", ([name, ...args]: [string, ...never[]]) =>
    jobs[name]?.(...args)
      .then((value) => send({ parlor: "reply", value }))
      .catch((error) => send({ parlor: "reply", error: plain(error) })),
  );
}

function send(message: Message): void {
  process.send?.(message);
}

function plain(thrown: unknown): SentError {
  const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { name, message, stack };
}
