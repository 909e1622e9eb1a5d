import { setImmediate as nextTick } from "node:timers/promises";
import { DatabaseAway } from "./database.ts";

const MOST_ITEMS = 128;

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Does the work for a whole batch or for none of it, and returns a function that gives each item its answer. */
type Work<Item, Answer> = (items: Item[]) => Promise<(item: Item) => Answer>;

/**
 * Lets requests that arrive together share one trip to the database, which costs far more than a row does.
 * An item always goes in a batch that starts after it was added, so no answer is stale.
 */
export class Batches<Item, Answer> {
  readonly #work: Work<Item, Answer>;
  readonly #waiting: Waiting<Item, Answer>[] = [];
  #isWorking = false;

  constructor(work: Work<Item, Answer>) {
    this.#work = work;
  }

  add(item: Item): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#isWorking) void this.#workThrough();
    });
  }

  async #workThrough(): Promise<void> {
    this.#isWorking = true;
    while (this.#waiting.length > 0) {
      // Lets the other requests of this pass of the event loop join in.
      await nextTick();
      await this.#settle(this.#waiting.splice(0, MOST_ITEMS));
    }
    this.#isWorking = false;
  }

  async #settle(batch: Waiting<Item, Answer>[]): Promise<void> {
    try {
      const answerFor = await this.#work(batch.map(({ item }) => item));
      for (const { item, resolve } of batch) resolve(answerFor(item));
    } catch (error) {
      if (batch.length === 1 || error instanceof DatabaseAway) {
        for (const { reject } of batch) reject(error);
        return;
      }
      // One bad item must not fail the others, so halve the batch until it stands alone.
      await this.#settle(batch.slice(0, batch.length >> 1));
      await this.#settle(batch.slice(batch.length >> 1));
    }
  }
}
