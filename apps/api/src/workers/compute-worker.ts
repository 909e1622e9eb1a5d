// The child process for jobs that can take seconds: the tools, and making or checking a program's setup.

import { Worker } from "node:worker_threads";
import { catchRefusal, MIB, ok, type Result, readOrigin, unwrap } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { type NewSessionTurn, playFirstTurn } from "../sessions/first-turn.ts";
import { storedProgram, unreadableSession } from "../sessions/stored-program.ts";
import { TOOLS } from "../tools/tools.ts";
import { loadRegistry } from "./registry.ts";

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
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

// Ctrl-C reaches the whole process group. The server lets jobs finish, and then ends this process.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => {});
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => send({ parlor: "stray", error: plain(error) }));
const loading = loadRegistry(process.argv.slice(2));

const jobs = {
  /** The reply is serialised here, since writing 16 MiB of JSON would block the main thread. */
  async useTool(name: keyof typeof TOOLS, request: unknown): Promise<Result<Uint8Array<ArrayBuffer>>> {
    const reply = await TOOLS[name](request as never);
    return reply.ok ? ok(new TextEncoder().encode(JSON.stringify(reply.value))) : reply;
  },

  async open(request: SessionRequest, token: string): Promise<Result<NewSessionTurn>> {
    return playFirstTurn(unwrap(await (await loading).load(request.program)), request, token);
  },

  /** The setup comes as JSON, which is quicker to read than a structured clone. */
  checkHeader(header: string): Promise<Result<{ program: string; seed: string; setup: string }>> {
    return catchRefusal(async () => {
      const program = await storedProgram(await loading, header);
      const { seed, setup } = unwrap(readOrigin(program, header), unreadableSession).origin;
      return { program: program.id, seed, setup: JSON.stringify(setup) };
    });
  },
};

export type Jobs = typeof jobs;

export type SentError = Pick<Error, "name" | "message" | "stack">;
export type Message = { parlor: "reply" | "stray"; value?: unknown; error?: SentError };

function send(message: Message): void {
  process.send?.(message);
}

function plain(thrown: unknown): SentError {
  const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  return { name, message, stack };
}

process.on("message", ([name, ...args]: [keyof Jobs, never, never]) =>
  jobs[name](...args)
    .then((value) => send({ parlor: "reply", value }))
    .catch((error) => send({ parlor: "reply", error: plain(error) })),
);
