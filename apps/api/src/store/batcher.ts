import { setImmediate } from "node:timers/promises";
import { DatabaseUnavailable } from "./database.ts";

const MAX_ITEMS = 128;

interface Waiting<Item, Output> {
  item: Item;
  resolve(answer: Output): void;
  reject(error: unknown): void;
}

/** Processes a batch atomically, and returns a function that gives each item's result. */
type Work<Item, Output> = (items: Item[]) => Promise<(item: Item) => Output>;

/**
 * Combines concurrent requests into one database round trip, which costs far more than a row does. An item always
 * joins a batch that starts after it was added, so no result is stale.
 */
export class Batcher<Item, Output> {
  readonly #work: Work<Item, Output>;
  readonly #waiting: Waiting<Item, Output>[] = [];
  #isWorking = false;

  constructor(work: Work<Item, Output>) {
    this.#work = work;
  }

  add(item: Item): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#isWorking) void this.#workThrough();
    });
  }

  async #workThrough(): Promise<void> {
    this.#isWorking = true;
    while (this.#waiting.length > 0) {
      // Wait for the other requests in this pass of the event loop.
      await setImmediate();
      await this.#runBatch(this.#waiting.splice(0, MAX_ITEMS));
    }
    this.#isWorking = false;
  }

  async #runBatch(batch: Waiting<Item, Output>[]): Promise<void> {
    try {
      const outputFor = await this.#work(batch.map(({ item }) => item));
      for (const { item, resolve } of batch) resolve(outputFor(item));
    } catch (error) {
      // Those still waiting would only wait as long again.
      if (error instanceof DatabaseUnavailable) batch.push(...this.#waiting.splice(0));
      if (batch.length === 1 || error instanceof DatabaseUnavailable) {
        for (const { reject } of batch) reject(error);
        return;
      }
      // One bad item must not fail the others, so the batch is halved until that item is alone.
      await this.#runBatch(batch.slice(0, batch.length >> 1));
      await this.#runBatch(batch.slice(batch.length >> 1));
    }
  }
}
