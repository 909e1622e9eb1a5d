// Whom the server is working for. Code that takes time or stores data charges it here, and knows nothing of limits.
import { AsyncLocalStorage } from "node:async_hooks";

/** Work that takes longer than this should be split, so that other addresses can go between its pieces. */
export const SLICE_MS = 5;

/** Each method refuses if the caller's budget is spent. */
export interface Caller {
  readonly address: string;
  isDisconnected(): boolean;
  /** Runs synchronous work when it is this address's turn, and charges its time. */
  run<Value>(work: () => Value): Promise<Value>;
  /** Charges the time of work that happens off this thread. */
  measure<Value>(work: () => Promise<Value>): Promise<Value>;
  /** Call this before storing a row for each of these texts. */
  chargeStorage(...texts: string[]): void;
}

export const callers: AsyncLocalStorage<Caller> = new AsyncLocalStorage();

/** The sender of the request that is being answered. */
export function caller(): Caller {
  const current = callers.getStore();
  if (!current) throw new Error("This can be done only while answering a request.");
  return current;
}
