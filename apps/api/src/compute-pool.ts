import { KIB, MIB, overLimit } from "@parlor/core/engine";
import { ProgramFault } from "@parlor/core/outside";
import type { Context } from "hono";
import pLimit from "p-limit";
import type { Jobs } from "./compute-worker.ts";
import { bodyBytes } from "./http/body-limit.ts";
import { Refused } from "./http/problems.ts";
import type { Env } from "./http/routes.ts";
import { Queues } from "./queues.ts";
import { tryLater } from "./shares/budget.ts";
import type { Shares } from "./shares/shares.ts";
import { threadPool } from "./threads.ts";

/** An address gets one at a time, so with two, nobody waits for a single neighbour. */
const THREADS = 2;
const RUN_MS = 10_000;
const HEAP_MIB = 192;

const WAIT_MS = 10_000;
/** The requests that wait are counted by their bodies, and a little more each. */
const QUEUE_BYTES = 32 * MIB;
const REQUEST_BYTES = 16 * KIB;

const BUSY = "The server is busy computing for others";

type Answer<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends Promise<infer Value> ? Value : never;

/** Runs a job on another thread, at the expense of the request's address. */
export type Compute = <Name extends keyof Jobs>(
  context: Context<Env>,
  name: Name,
  ...args: Parameters<Jobs[Name]>
) => Promise<Answer<Name>>;

export function computePool(shares: Shares, programFiles: string[] | undefined): Compute {
  const resourceLimits = { maxOldGenerationSizeMb: HEAP_MIB, maxYoungGenerationSizeMb: 16 };
  const pool = threadPool("compute-worker", {
    maxWorkers: THREADS,
    workerTerminateTimeout: 100,
    workerThreadOpts: { resourceLimits, workerData: { programFiles } },
  });
  const threads = pLimit(THREADS);
  const byAddress = new Queues();
  let queuedBytes = 0;

  return async (context, name, ...args) => {
    const bytes = REQUEST_BYTES + (await bodyBytes(context));
    if (queuedBytes + bytes > QUEUE_BYTES) throw tryLater(BUSY, WAIT_MS);

    const share = shares(context);
    const deadline = performance.now() + WAIT_MS;
    const run = async (): Promise<Answer<typeof name>> => {
      if (performance.now() > deadline || context.env.outgoing.destroyed) throw tryLater(BUSY, WAIT_MS);
      return await pool.exec(name, args).timeout(RUN_MS).catch(explain);
    };

    queuedBytes += bytes;
    try {
      return await byAddress.run(share.address(), () => threads(() => share.compute(run)));
    } finally {
      queuedBytes -= bytes;
    }
  };
}

function explain(error: Error): never {
  if (error.name === "TimeoutError") {
    throw new Refused(overLimit(`One request is limited to ${RUN_MS / 1000} seconds of computing.`).error);
  }
  if ((error.cause as NodeJS.ErrnoException | undefined)?.code === "ERR_WORKER_OUT_OF_MEMORY") {
    throw new Refused(overLimit(`One request is limited to ${HEAP_MIB} MiB of memory.`).error);
  }
  // An error loses its class on the way between threads.
  throw error.name === "ProgramFault" ? Object.setPrototypeOf(error, ProgramFault.prototype) : error;
}
