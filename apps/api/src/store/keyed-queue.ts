import { DatabaseUnavailable } from "./database.ts";

/** Runs the jobs that share a key one after another. If one finds the database unavailable, those waiting fail with it. */
export class KeyedQueue {
  readonly #tails = new Map<string, Promise<unknown>>();

  run<Value>(key: string, job: () => Promise<Value>): Promise<Value> {
    const afterFailure = (error: unknown): Promise<Value> =>
      error instanceof DatabaseUnavailable ? Promise.reject(error) : job();
    const result = this.#tails.get(key)?.then(job, afterFailure) ?? job();
    const forget = (): void => {
      if (this.#tails.get(key) === result) this.#tails.delete(key);
    };
    this.#tails.set(key, result);
    result.then(forget, forget);
    return result;
  }
}
