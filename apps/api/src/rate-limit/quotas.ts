import { setTimeout as sleep } from "node:timers/promises";
import { KIB } from "@parlor/core/engine";
import type { Context } from "hono";
import { LRUCache } from "lru-cache";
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
/** A turn up to this long is short, and never counts against its session. An ordinary one takes a hundredth of it. */
const SHORT_MS = 20;
/** Work that takes longer than this makes way for others. */
export const SLICE_MS = 5;
/** Each minute, a session has this long for slow turns, and as long for reads even if its address has no time left. */
const SESSION_MS = 1_000;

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
  /** Counts the time of a job off this thread. With a `sessionId`, it counts as a read of that session. */
  compute<Value>(work: () => Promise<Value>, sessionId?: string): Promise<Value>;
  /**
   * Counts the time of work on this thread. `subject` is what it is for, such as a session's id. A class's results
   * are bounded by its size, and are never refused.
   */
  run<Value>(kind: "turn" | "read" | "results", subject: string, work: () => Value): Promise<Value>;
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
  const sessionTime = new RateLimit(units && SESSION_MS, "This game has used its share of the server's time");
  const codeAttempts = units > 0 ? new CodeAttempts(units) : undefined;
  /** Subjects that have lately needed long work. An address does theirs one at a time, with a pause after each. */
  const heavy = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });
  const longWork = new KeyedQueue();

  return (context) => {
    const address = clientAddress(context, trustProxy);
    function admitRead(subject: string): void {
      if (sessionTime.spent(`read ${subject}`) > SESSION_MS) time.require(address);
    }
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
      async compute(work, sessionId) {
        if (sessionId) admitRead(sessionId);
        else time.require(address);
        const start = performance.now();
        return work().finally(() => {
          const ms = performance.now() - start;
          time.charge(address, ms);
          if (sessionId) sessionTime.charge(`read ${sessionId}`, ms);
        });
      },
      run(kind, subject, work) {
        const key = `${kind} ${subject}`;
        async function timed(): Promise<ReturnType<typeof work>> {
          if (kind === "read") admitRead(subject);
          if (kind === "turn") sessionTime.require(key);
          const start = performance.now();
          try {
            return work();
          } finally {
            const ms = performance.now() - start;
            time.charge(address, ms);
            if (kind === "read" || ms > SHORT_MS) sessionTime.charge(key, ms);
            if (ms > SLICE_MS) {
              heavy.set(key, true);
              await sleep(Math.min(ms, SHORT_MS));
            }
          }
        }
        return heavy.has(key) ? longWork.run(address, timed) : timed();
      },
    };
  };
}
