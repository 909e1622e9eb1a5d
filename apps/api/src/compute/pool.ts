import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { KIB, MIB, overLimit, RefusalError } from "@parlor/core/engine";
import { ProgramFault } from "@parlor/core/outside";
import pLimit from "p-limit";
import { caller } from "../caller.ts";
import { entryPath } from "../entries.ts";
import { tryLater } from "../http/problems.ts";
import { type Log, STRAY_ERROR } from "../log.ts";
import { KeyedQueue } from "../store/keyed-queue.ts";
import type { JobTable, Message, SentError } from "./child.ts";

/** Each address runs one job at a time, so with two processes one address cannot block the others. */
const PROCESSES = 2;
const RUN_MS = 10_000;
const HEAP_MIB = 160;
/** The exit code of an abort on Windows, which has no signals. */
const ABORTED = 134;
const WAIT_MS = 10_000;
/** The queue's size is the size of its jobs' arguments, plus a fixed amount for each job. */
const QUEUE_BYTES = 32 * MIB;
const JOB_BYTES = 16 * KIB;
const BUSY = "The server is busy computing for others";

/**
 * Runs jobs in child processes, since a thread that runs out of memory can abort the whole server.
 * Addresses take turns, and the queue is bounded in size and in time.
 */
export class ComputePool<Jobs extends JobTable> {
  readonly #log: Log;
  readonly #programFiles: string[];
  readonly #idle = new Set<ChildProcess>();
  readonly #running = pLimit(PROCESSES);
  readonly #byAddress = new KeyedQueue();
  #queuedBytes = 0;

  constructor(log: Log, programFiles: string[] = []) {
    this.#log = log;
    this.#programFiles = programFiles;
  }

  /** Runs a job, whose arguments take about `argumentBytes`, and charges its time to the caller. */
  async run<Name extends keyof Jobs>(
    argumentBytes: number,
    name: Name,
    ...args: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const bytes = JOB_BYTES + argumentBytes;
    if (this.#queuedBytes + bytes > QUEUE_BYTES) throw tryLater(BUSY, WAIT_MS);
    const sender = caller();
    const deadline = performance.now() + WAIT_MS;
    const start = (): Promise<unknown> => {
      if (performance.now() > deadline || sender.isDisconnected()) throw tryLater(BUSY, WAIT_MS);
      return sender.measure(() => this.#send([name, ...args]));
    };

    this.#queuedBytes += bytes;
    try {
      const value = await this.#byAddress.run(sender.address, () => this.#running(start));
      return value as Awaited<ReturnType<Jobs[Name]>>;
    } finally {
      this.#queuedBytes -= bytes;
    }
  }

  async #send(job: unknown[]): Promise<unknown> {
    const [child = this.#start()] = this.#idle;
    this.#idle.delete(child);
    const timer = setTimeout(() => child.kill("SIGKILL"), RUN_MS);
    child.send(job);
    const [{ value, error }] = await once(child, "reply").finally(() => clearTimeout(timer));
    if (!error) {
      this.#idle.add(child);
      return value;
    }
    // The error may be that the child could not load its programs, so the next job gets a new one.
    child.kill("SIGKILL");
    throw withClass(error);
  }

  /** Starts a child, which emits `reply` for each job, or `error` if it cannot. */
  #start(): ChildProcess {
    const child = fork(entryPath("compute-worker"), this.#programFiles, {
      execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MIB}`, "--max-semi-space-size=8"],
      serialization: "advanced",
      // V8's report of running out of memory would corrupt the JSON log.
      stdio: ["ignore", "inherit", "ignore", "ipc", "pipe"],
    });
    const kill = (): void => void child.kill("SIGKILL");
    process.once("exit", kill);
    child.on("message", (message: Message | null) => {
      // A program, or Node's watch mode, may send messages of its own.
      if (message?.parlor === "reply") child.emit("reply", message);
      if (message?.parlor === "stray") this.#log.error({ error: message.error }, STRAY_ERROR);
    });
    // The child writes to its last pipe before it kills itself, since on Windows that looks like any other exit.
    let isOverMemory = false;
    child.stdio[4]?.on("data", () => (isOverMemory = true)).on("error", () => {});
    child.once("close", (code, signal) =>
      child.emit("error", whyEnded(child, code, isOverMemory || signal !== null)),
    );
    return child.on("error", () => {
      process.off("exit", kill);
      this.#idle.delete(child);
      kill();
    });
  }
}

/** V8 aborts when its heap is full, and the child kills itself when other memory grows too large. */
function whyEnded({ killed }: ChildProcess, code: number | null, wasKilled: boolean): Error {
  if (!wasKilled && code !== ABORTED) return new Error(`A computing process exited with ${code}.`);
  const limit = killed ? `${RUN_MS / 1000} seconds of computing` : `${HEAP_MIB} MiB of memory`;
  return new RefusalError(overLimit(`One request is limited to ${limit}.`).error);
}

/** An error loses its class when it is sent between processes. */
function withClass(error: SentError): Error {
  const { prototype } = error.name === "ProgramFault" ? ProgramFault : Error;
  return Object.assign(Object.create(prototype), error);
}
