// Every limit on what one address may ask of the server.
import { KIB } from "@parlor/core/engine";
import type { Context, MiddlewareHandler } from "hono";
import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { type Caller, caller, callers, SLICE_MS } from "../caller.ts";
import { tokenIn } from "../http/bearer.ts";
import { bodyBytes } from "../http/body-limit.ts";
import type { Env } from "../http/routes.ts";
import type { Settings } from "../settings.ts";
import { CodeAttempts } from "./code-attempts.ts";
import { FairQueue } from "./fair-queue.ts";
import { RateLimit } from "./rate-limit.ts";

/** One home or school is commonly given a /56, and its machines may use any address within it. */
const IPV6_PREFIX_BYTES = 7;

/** The key for a request's rate limits: its IPv4 address, or its IPv6 network. */
function clientAddress(context: Context<Env>, proxies: number): string {
  // Each proxy appends the address that it saw. Anything further left is only what the client claims.
  const forwarded = context.req.header("x-forwarded-for")?.split(",") ?? [];
  const hops = [...forwarded, context.env.incoming.socket.remoteAddress ?? ""];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)]?.trim() ?? "";

  // Some proxies add the port, which changes with every connection: 192.0.2.1:5000 or [2001:db8::1]:5000.
  const address = hop.replace(/^([\d.]+):\d+$|^\[(.*)\](?::\d+)?$/, "$1$2");
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  // `process` makes ::ffff:192.0.2.1 into IPv4, whose four bytes all count.
  return ipaddr.process(address).toByteArray().slice(0, IPV6_PREFIX_BYTES).join(".");
}

const BYTES_PER_UNIT = 8 * KIB;
const MS_PER_UNIT = 25;
const MIN_ADDRESS_MS = 2_000;
/** A turn cannot be split, so one that takes longer than this delays everyone. */
const SLOW_TURN_MS = 20;
/** About what it takes to receive a request and send its reply. */
const REQUEST_MS = 0.2;
/** About what keys and indexes add to a stored row. */
const ROW_BYTES = 256;
/** With all its tokens' own budgets, an address still stores no more than this many times its own. */
const STORAGE_CEILING = 8;

/**
 * An address's budget for a minute. A school shares one address, so each token also has a small budget, which lets
 * its holder play on when a neighbour has spent the address's.
 */
class Budget {
  readonly #byAddress: RateLimit;
  readonly #byToken: RateLimit;

  constructor(perAddress: number, perToken: number, reason: string) {
    this.#byAddress = new RateLimit(perAddress, reason);
    this.#byToken = new RateLimit(perToken, reason);
  }

  require({ address, token }: Payer, amount = 1): void {
    if (!token || !this.#byToken.has(token, amount)) this.#byAddress.require(address, amount);
  }

  charge({ address, token }: Payer, amount: number): void {
    this.#byAddress.charge(address, amount);
    if (token) this.#byToken.charge(token, amount);
  }

  take(account: Payer, amount: number): void {
    this.require(account, amount);
    this.charge(account, amount);
  }
}

type Account = Caller & Payer;

interface Payer {
  address: string;
  /** Set only on routes that check it before they do any work. */
  token?: string | undefined;
}

export class Limits {
  readonly #requests: Budget;
  readonly #time: Budget;
  readonly #storage: Budget;
  readonly #storageCeiling: RateLimit;
  readonly #slowTurns: RateLimit;
  readonly #joins: RateLimit;
  readonly #codeAttempts: CodeAttempts | undefined;
  readonly #trustProxy: number;
  readonly #queue = new FairQueue();
  /** Tokens that have lately needed long work. They queue apart from the rest of their address. */
  readonly #slowTokens = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

  constructor({ rateLimit: units, trustProxy }: Settings) {
    const ms = units && Math.max(units * MS_PER_UNIT, MIN_ADDRESS_MS);
    const storedTooMuch = "This address has stored too much for now";
    this.#requests = new Budget(units, 8, "Too many requests from this address");
    this.#time = new Budget(ms, 2_000, "This address has used its share of the server's time");
    this.#storage = new Budget(units * BYTES_PER_UNIT, 32 * KIB, storedTooMuch);
    this.#storageCeiling = new RateLimit(units * BYTES_PER_UNIT * STORAGE_CEILING, storedTooMuch);
    this.#slowTurns = new RateLimit(units && 1_000, "This game has used its share of the server's time");
    this.#joins = new RateLimit(units, "Too many have joined from this address");
    this.#codeAttempts = units > 0 ? new CodeAttempts(units) : undefined;
    this.#trustProxy = trustProxy;
  }

  /** Use this before all other middleware. It makes the request's sender the caller. */
  readonly identify: MiddlewareHandler<Env> = (context, next) => {
    const account = this.#accountFor(context);
    this.#time.charge(account, REQUEST_MS);
    return callers.run(account, next);
  };

  /** For routes that create something or use a tool. */
  readonly chargeCreation: MiddlewareHandler<Env> = async (context, next) => {
    this.#requests.take(caller(), 1 + (await bodyUnits(context)));
    await next();
  };

  /** For routes that need a token. A large body is parsed only if `authorize` accepts the token, and is paid for. */
  forTokenHolder(authorize: (context: Context<Env>) => Promise<unknown>): MiddlewareHandler<Env> {
    return async (context, next) => {
      const account: Account = caller();
      const units = await bodyUnits(context);
      if (units > 0) {
        await authorize(context).catch((error) => {
          this.#requests.take(account, units);
          throw error;
        });
      }
      account.token = tokenIn(context);
      if (units > 0) this.#requests.take(account, units);
      await next();
      // A wrong token is reported in preference to a malformed request.
      if (context.error && context.res.status === 400) await authorize(context);
      // A token that opens nothing has no budget of its own.
      if (context.res.status === 404) this.#time.require({ address: account.address });
    };
  }

  /** Waits until the caller may try a code, and counts the join if it succeeds. */
  async join<Value>(code: string, token: string, work: () => Promise<Value>): Promise<Value> {
    const account: Account = caller();
    await this.#codeAttempts?.allow(account.address, code);
    this.#joins.take(account.address, 1);
    account.token = token;
    return work().catch((error) => {
      this.#joins.charge(account.address, -1);
      throw error;
    });
  }

  #accountFor(context: Context<Env>): Account {
    const address = clientAddress(context, this.#trustProxy);
    // Starting a game is cheap, so it shares one small budget of its own, as if it had a token.
    const holder = (): Payer => ({ address, token: account.token ?? `${address} new` });
    const account: Account = {
      address,
      isDisconnected: () => context.env.outgoing.destroyed,
      run: (work) => {
        const token = account.token ?? `${address} ${context.req.path}`;
        const isTurn = account.token !== undefined && context.req.method === "POST";
        const admitted = (): ReturnType<typeof work> => {
          this.#time.require(holder());
          if (isTurn) this.#slowTurns.require(token, 1);
          return work();
        };
        return this.#queue.run(`${address} ${this.#slowTokens.has(token)}`, admitted, (ms) => {
          this.#time.charge(holder(), ms);
          if (isTurn && ms > SLOW_TURN_MS) this.#slowTurns.charge(token, ms);
          if (ms > SLICE_MS) this.#slowTokens.set(token, true);
        });
      },
      measure: async (work) => {
        this.#time.require(account);
        const start = performance.now();
        return work().finally(() => this.#time.charge(account, performance.now() - start));
      },
      chargeStorage: (...texts) => {
        const bytes = texts.reduce((sum, text) => sum + ROW_BYTES + Buffer.byteLength(text), 0);
        this.#storageCeiling.require(address, bytes);
        this.#storage.take(holder(), bytes);
        this.#storageCeiling.charge(address, bytes);
      },
    };
    return account;
  }
}

async function bodyUnits(context: Context<Env>): Promise<number> {
  return Math.floor((await bodyBytes(context)) / BYTES_PER_UNIT);
}
