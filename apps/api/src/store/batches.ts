import { setImmediate as nextTick } from "node:timers/promises";

const MOST_ITEMS = 128;

interface Waiting<Item, Answer> {
  item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Does the work for a batch, and returns a function that gives each item its answer. */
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
      await this.#gather();
      const batch = this.#waiting.splice(0, MOST_ITEMS);
      try {
        const answerFor = await this.#work(batch.map(({ item }) => item));
        for (const { item, resolve } of batch) resolve(answerFor(item));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#isWorking = false;
  }

  /** Waits for as long as each pass of the event loop brings more items, and they fit. */
  async #gather(): Promise<void> {
    let before: number;
    do {
      before = this.#waiting.length;
      await nextTick();
    } while (this.#waiting.length > before && this.#waiting.length < MOST_ITEMS);
  }
}
