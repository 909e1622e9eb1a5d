import { KIB } from "@parlor/core/engine";
import type { Context } from "hono";
import type { Settings } from "../cli/settings.ts";
import type { Env } from "../http/routes.ts";
import { clientAddress } from "./address.ts";
import { CodeAttempts } from "./code-attempts.ts";
import { RateLimit } from "./rate-limit.ts";

const BYTES_PER_UNIT = 8 * KIB;
/** More than a lesson's quiz stores, so that no neighbour's storing can stop an ordinary game. */
const FREE_SESSION_BYTES = 32 * KIB;

/** Under the default limit, a quarter of each minute. */
const MS_PER_UNIT = 25;
const LEAST_MS = 2_000;
/** An ordinary turn takes a thousandth of this, unless it meets a garbage collection. */
const SLOW_TURN_MS = 20;
const SESSION_MS = 1_000;

/** What one request may use, out of its address's share. Each method refuses when that has run out. */
export interface Quota {
  address(): string;
  /** Creating something, or using a tool. A large body takes longer to work on, and costs more. */
  request(bodyBytes: number): Promise<void>;
  /** A join code is about to be looked up. */
  attemptCode(code: string): Promise<void>;
  /** Enrolling in a class, which is paid for only if it succeeds. */
  enrol<Value>(work: () => Promise<Value>): Promise<Value>;
  /** A session is about to grow from one size to another. */
  store(bytesBefore: number, bytesAfter: number): Promise<void>;
  /** A small request can take long: one line of DNA may expand to ten million bases. */
  compute<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Decides a turn. That is free unless it is slow, since it keeps everyone else waiting. */
  decide<Value>(sessionId: string, work: () => Value): Promise<Value>;
}

export type Quotas = (context: Context<Env>) => Quota;

/** A school shares one address, so each kind of use has its own budget: using one up leaves the others. */
export function createQuotas({ rateLimit: units, trustProxy }: Settings): Quotas {
  const requests = new RateLimit(units, "Too many requests from this address");
  const joins = new RateLimit(units, "Too many have joined from this address");
  const storage = new RateLimit(units * BYTES_PER_UNIT, "This address has stored too much for now");
  const computing = new RateLimit(
    units && Math.max(units * MS_PER_UNIT, LEAST_MS),
    "This address has used its share of the server's time",
  );
  const slowTurns = new RateLimit(units && SESSION_MS, "This game has used its share of the server's time");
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
