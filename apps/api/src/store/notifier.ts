/**
 * Wakes the streams that follow a session or a class. A notice is only a hint to read the database again,
 * so a lost one delays an update and never drops it.
 */
export class ChangeNotifier {
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #broadcast: (topics: string[]) => Promise<void>;

  /** `broadcast` reaches the other servers on the database, and never fails. */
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

  /** For when notices may have been missed. */
  wakeAll(): void {
    for (const topic of this.#listeners.keys()) this.wake(topic);
  }
}
