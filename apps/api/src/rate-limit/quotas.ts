import { KIB } from "@parlor/core/engine";
import type { Context } from "hono";
import type { Settings } from "../cli/settings.ts";
import type { Env } from "../http/routes.ts";
import { clientAddress } from "./address.ts";
import { CodeAttempts } from "./code-attempts.ts";
import { RateLimit } from "./rate-limit.ts";

const BYTES_PER_UNIT = 8 * KIB;
/** A session's first bytes are free. This is more than a lesson's quiz, so an ordinary game is never limited. */
const FREE_SESSION_BYTES = 32 * KIB;

/** With the default limit, an address may compute for 15 seconds a minute. */
const MS_PER_UNIT = 25;
const MIN_ADDRESS_QUOTA_MS = 2_000;
/** An ordinary turn takes a thousandth of this, unless a garbage collection interrupts it. */
const SLOW_TURN_MS = 20;
const SESSION_QUOTA_MS = 1_000;

/** The limits on one request's address. Each method refuses when its limit is reached. */
export interface Quota {
  address(): string;
  /** Counts a request that creates something or uses a tool. A large body counts for more. */
  request(bodyBytes: number): Promise<void>;
  /** Call this before looking up a join code. */
  attemptCode(code: string): Promise<void>;
  /** Counts a join to a class, but only if it succeeds. */
  enrol<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Counts a session's growth from one size to another. */
  store(bytesBefore: number, bytesAfter: number): Promise<void>;
  /** Counts a job's running time. A small request can be slow: one line of DNA may expand to ten million bases. */
  compute<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Counts the time taken to decide a turn, but only if it is slow enough to delay other players. */
  decide<Value>(sessionId: string, work: () => Value): Promise<Value>;
}

export type Quotas = (context: Context<Env>) => Quota;

/** A school shares one address, so each kind of use has its own limit, and reaching one leaves the others. */
export function createQuotas({ rateLimit: units, trustProxy }: Settings): Quotas {
  const requests = new RateLimit(units, "Too many requests from this address");
  const joins = new RateLimit(units, "Too many have joined from this address");
  const storage = new RateLimit(units * BYTES_PER_UNIT, "This address has stored too much for now");
  const computing = new RateLimit(
    units && Math.max(units * MS_PER_UNIT, MIN_ADDRESS_QUOTA_MS),
    "This address has used its share of the server's time",
  );
  const slowTurns = new RateLimit(
    units && SESSION_QUOTA_MS,
    "This game has used its share of the server's time",
  );
  const codeAttempts = units > 0 ? new CodeAttempts(units) : undefined;

  return (context) => {
    const address = (): string => clientAddress(context, trustProxy);
    return {
      address,
      request: (bodyBytes) => requests.take(address(), 1 + Math.floor(bodyBytes / BYTES_PER_UNIT)),

      attemptCode: async (code) => codeAttempts?.allow(address(), code),

      async enrol(work) {
        const client = address();
        await joins.take(client, 1);
        return work().catch(async (error) => {
          await joins.charge(client, -1);
          throw error;
        });
      },

      async store(bytesBefore, bytesAfter) {
        const bytes = bytesAfter - Math.max(bytesBefore, FREE_SESSION_BYTES);
        if (bytes > 0) await storage.take(address(), bytes);
      },

      async compute(work) {
        const client = address();
        await computing.requireSome(client);
        const start = performance.now();
        return work().finally(() => computing.charge(client, performance.now() - start));
      },

      async decide(sessionId, work) {
        await slowTurns.requireSome(sessionId);
        const start = performance.now();
        try {
          return work();
        } finally {
          const ms = performance.now() - start;
          if (ms > SLOW_TURN_MS)
            await Promise.all([slowTurns.charge(sessionId, ms), computing.charge(address(), ms)]);
        }
      },
    };
  };
}
