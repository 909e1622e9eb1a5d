import { setTimeout as sleep } from "node:timers/promises";
import { KIB } from "@parlor/core/engine";
import type { Context } from "hono";
import type { Settings } from "../cli/settings.ts";
import type { Env } from "../http/routes.ts";
import { KeyedQueue } from "../workers/keyed-queue.ts";
import { clientAddress } from "./address.ts";
import { CodeAttempts } from "./code-attempts.ts";
import { RateLimit } from "./rate-limit.ts";

const BYTES_PER_UNIT = 8 * KIB;
/** A session's first bytes are free. This is more than a lesson's quiz, so an ordinary game is never limited. */
const FREE_SESSION_BYTES = 32 * KIB;
/** With the default limit, an address has 15 seconds of the server's time a minute. */
const MS_PER_UNIT = 25;
const MIN_ADDRESS_QUOTA_MS = 2_000;
/** Work up to this long is short. An ordinary turn takes a hundredth of it. */
export const SHORT_MS = 20;
/** What a session may use in a minute while its address has no time left, and the most for its slow turns ever. */
const SESSION_MS = { guaranteed: 250, most: 1_000 };

/** The limits on one request's address. Each method refuses when its limit is reached. */
export interface Quota {
  address: string;
  /** The client has disconnected. */
  hasLeft(): boolean;
  /** Counts a request that creates something or uses a tool. A large body counts for more. */
  request(bodyBytes: number): void;
  /** Call this before looking up a join code. */
  attemptCode(code: string): Promise<void>;
  /** Counts a join to a class, but only if it succeeds. */
  enrol<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Counts a session's growth from one size to another. */
  store(bytesBefore: number, bytesAfter: number): void;
  /** Counts the time of a job in another process. */
  compute<Value>(work: () => Promise<Value>): Promise<Value>;
  /**
   * Counts the time of a session's work on this thread. Only a session that has done much is queued or refused.
   * A class's results are bounded by its size, and are never refused.
   */
  run<Value>(kind: "turn" | "read" | "results", sessionId: string, work: () => Value): Promise<Value>;
}

export type Quotas = (context: Context<Env>) => Quota;

/** A school shares one address, so each kind of use has its own limit, and reaching one leaves the others. */
export function createQuotas({ rateLimit: units, trustProxy }: Settings): Quotas {
  const requests = new RateLimit(units, "Too many requests from this address");
  const joins = new RateLimit(units, "Too many have joined from this address");
  const storage = new RateLimit(units * BYTES_PER_UNIT, "This address has stored too much for now");
  const time = new RateLimit(
    units && Math.max(units * MS_PER_UNIT, MIN_ADDRESS_QUOTA_MS),
    "This address has used its share of the server's time",
  );
  const sessionTime = new RateLimit(
    units && SESSION_MS.most,
    "This game has used its share of the server's time",
  );
  const codeAttempts = units > 0 ? new CodeAttempts(units) : undefined;
  const longWork = new KeyedQueue();

  return (context) => {
    const address = clientAddress(context, trustProxy);
    return {
      address,
      hasLeft: () => context.env.outgoing.destroyed,
      request: (bodyBytes) => requests.take(address, 1 + Math.floor(bodyBytes / BYTES_PER_UNIT)),
      attemptCode: async (code) => codeAttempts?.allow(address, code),
      async enrol(work) {
        joins.take(address, 1);
        return work().catch((error) => {
          joins.charge(address, -1);
          throw error;
        });
      },
      store(bytesBefore, bytesAfter) {
        const bytes = bytesAfter - Math.max(bytesBefore, FREE_SESSION_BYTES);
        if (bytes > 0) storage.take(address, bytes);
      },
      async compute(work) {
        time.require(address);
        const start = performance.now();
        return work().finally(() => time.charge(address, performance.now() - start));
      },
      run(kind, sessionId, work) {
        const key = `${kind} ${sessionId}`;
        async function timed(): Promise<ReturnType<typeof work>> {
          if (sessionTime.spent(key) > SESSION_MS.guaranteed) time.require(address);
          if (kind === "turn") sessionTime.require(key);
          const start = performance.now();
          try {
            return work();
          } finally {
            const ms = performance.now() - start;
            time.charge(address, ms);
            if (kind === "read" || (kind === "turn" && ms > SHORT_MS)) sessionTime.charge(key, ms);
            // The pause lets others' requests finish before this address's next long work begins.
            if (ms > SHORT_MS) await sleep(SHORT_MS);
          }
        }
        return sessionTime.spent(key) > SHORT_MS ? longWork.run(address, timed) : timed();
      },
    };
  };
}
