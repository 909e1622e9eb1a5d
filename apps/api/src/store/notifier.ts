/**
 * Wakes the streams that follow a session or a class. A notification only prompts a stream to read the database, so
 * a lost one delays an update but never drops it.
 */
export class ChangeNotifier {
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #broadcast: (topics: string[]) => Promise<void>;

  /** `broadcast` notifies the other servers on the database, and must not throw. */
  constructor(broadcast: (topics: string[]) => Promise<void> = async () => {}) {
    this.#broadcast = broadcast;
  }

  /** Announces a committed change. A topic is a session's id or a class's code. */
  publish(topics: string[]): Promise<void> {
    for (const topic of topics) this.wake(topic);
    return this.#broadcast(topics);
  }

  /** Returns a function that stops the listening. */
  listen(topic: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));

    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  wake(topic: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener();
  }

  /** Call this when notifications may have been missed. */
  wakeAll(): void {
    for (const topic of this.#listeners.keys()) this.wake(topic);
  }
}
