// The worker thread for jobs that can take seconds: the tools, and making or checking a program's setup.

import { workerData } from "node:worker_threads";
import { ok, type Result, readOrigin, unwrap } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import workerpool from "workerpool";
import { type NewSessionTurn, playFirstTurn } from "../sessions/first-turn.ts";
import { TOOLS } from "../tools/tools.ts";
import { loadRegistry } from "./registry.ts";

// A failure to load ends this thread, and the next request gets a new one.
const programs = await loadRegistry(workerData.programFiles);

const jobs = {
  /** The reply is serialised here, since writing 16 MiB of JSON would block the main thread. */
  async useTool(name: keyof typeof TOOLS, request: unknown): Promise<Result<Uint8Array<ArrayBuffer>>> {
    const reply = await TOOLS[name](request as never);
    return reply.ok ? ok(new TextEncoder().encode(JSON.stringify(reply.value))) : reply;
  },

  async open(request: SessionRequest, token: string): Promise<Result<NewSessionTurn>> {
    return playFirstTurn(unwrap(await programs.load(request.program)), request, token);
  },

  /** The setup comes as JSON, which is quicker to read than a structured clone. */
  async checkHeader(program: string, header: string): Promise<{ seed: string; setup: string }> {
    const { seed, setup } = unwrap(readOrigin(unwrap(await programs.load(program)), header)).origin;
    return { seed, setup: JSON.stringify(setup) };
  },
};

export type Jobs = typeof jobs;

workerpool.worker(jobs);
