// The child process for jobs that can take seconds: the tools, and making or checking a program's setup.

import { catchRefusal, ok, type Result, readOrigin, unwrap } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { type NewSessionTurn, playFirstTurn } from "../sessions/first-turn.ts";
import { storedProgram, unreadableSession } from "../sessions/stored-program.ts";
import { TOOLS } from "../tools/tools.ts";
import { loadRegistry } from "./registry.ts";

// The server loads the same programs, and logs what they throw outside a job.
process.on("uncaughtException", () => {}).on("disconnect", () => process.exit());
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

export interface JobReply {
  value?: unknown;
  error?: Pick<Error, "name" | "message" | "stack">;
}

process.on("message", ([name, ...args]: [keyof Jobs, never, never]) =>
  jobs[name](...args)
    .then(
      (value): JobReply => ({ value }),
      ({ name, message, stack }: Error): JobReply => ({ error: { name, message, stack } }),
    )
    .then((reply) => process.send?.(reply)),
);
