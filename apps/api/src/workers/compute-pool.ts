import { KIB, MIB, overLimit, refuse } from "@parlor/core/engine";
import { ProgramFault } from "@parlor/core/outside";
import type { Context } from "hono";
import pLimit from "p-limit";
import type { Pool } from "workerpool";
import { bodyBytes } from "../http/body-limit.ts";
import type { Env } from "../http/routes.ts";
import type { Quotas } from "../rate-limit/quotas.ts";
import { tryLater } from "../rate-limit/rate-limit.ts";
import type { Jobs } from "./compute-worker.ts";
import { KeyedQueue } from "./keyed-queue.ts";
import { threadPool } from "./thread-pool.ts";

/** Each address runs one job at a time, so with two threads one address cannot block the others. */
const THREADS = 2;
const RUN_MS = 10_000;
const HEAP_MIB = 160;

const WAIT_MS = 10_000;
/** The queue's size is the size of its jobs' arguments, plus a fixed amount for each job. */
const QUEUE_BYTES = 32 * MIB;
const JOB_BYTES = 16 * KIB;

const BUSY = "The server is busy computing for others";

type JobResult<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends Promise<infer Value> ? Value : never;

type Job<Name extends keyof Jobs> = [name: Name, ...args: Parameters<Jobs[Name]>];

/** Runs jobs on other threads. Addresses take turns, and the queue is bounded in size and in time. */
export class ComputePool {
  readonly #quotas: Quotas;
  readonly #pool: Pool;
  readonly #threads = pLimit(THREADS);
  readonly #byAddress = new KeyedQueue();
  #queuedBytes = 0;

  constructor(quotas: Quotas, programFiles: string[] | undefined) {
    this.#quotas = quotas;
    const resourceLimits = { maxOldGenerationSizeMb: HEAP_MIB, maxYoungGenerationSizeMb: 16 };
    this.#pool = threadPool("compute-worker", {
      maxWorkers: THREADS,
      workerTerminateTimeout: 100,
      workerThreadOpts: { resourceLimits, workerData: { programFiles } },
    });
  }

  /** Runs a job against the quota of a request's address, unless the client has disconnected by then. */
  async forRequest<Name extends keyof Jobs>(
    context: Context<Env>,
    ...job: Job<Name>
  ): Promise<JobResult<Name>> {
    const quota = this.#quotas(context);
    return this.#enqueue(quota.address(), await bodyBytes(context), () => {
      if (context.env.outgoing.destroyed) throw tryLater(BUSY, WAIT_MS);
      return quota.compute(() => this.#run(job));
    });
  }

  /** Runs a job that the server needs for itself, whose arguments take about `bytes`. */
  forServer<Name extends keyof Jobs>(bytes: number, ...job: Job<Name>): Promise<JobResult<Name>> {
    return this.#enqueue("server", bytes, () => this.#run(job));
  }

  async #enqueue<Value>(key: string, argumentBytes: number, work: () => Promise<Value>): Promise<Value> {
    const bytes = JOB_BYTES + argumentBytes;
    if (this.#queuedBytes + bytes > QUEUE_BYTES) throw tryLater(BUSY, WAIT_MS);

    const deadline = performance.now() + WAIT_MS;
    function start(): Promise<Value> {
      if (performance.now() > deadline) throw tryLater(BUSY, WAIT_MS);
      return work();
    }

    this.#queuedBytes += bytes;
    try {
      return await this.#byAddress.run(key, () => this.#threads(start));
    } finally {
      this.#queuedBytes -= bytes;
    }
  }

  async #run<Name extends keyof Jobs>([name, ...args]: Job<Name>): Promise<JobResult<Name>> {
    return await this.#pool.exec(name, args).timeout(RUN_MS).catch(explain);
  }
}

function explain(error: Error): never {
  if (error.name === "TimeoutError") {
    refuse(overLimit(`One request is limited to ${RUN_MS / 1000} seconds of computing.`));
  }
  if ((error.cause as NodeJS.ErrnoException | undefined)?.code === "ERR_WORKER_OUT_OF_MEMORY") {
    refuse(overLimit(`One request is limited to ${HEAP_MIB} MiB of memory.`));
  }
  // An error loses its class when it crosses threads.
  throw error.name === "ProgramFault" ? Object.setPrototypeOf(error, ProgramFault.prototype) : error;
}
