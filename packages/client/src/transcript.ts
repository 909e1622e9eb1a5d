import type { Update, UpdateEvent } from "@parlor/core/engine";

/** The updates that a seat has received. Replies and streams overlap, and this passes each turn on once. */
export class Transcript<View> {
  readonly #events: UpdateEvent[] = [];
  readonly #listeners = new Set<{ onUpdate: (update: Update<View>) => void }>();
  #latest: Update<View> | undefined;

  get latest(): Update<View> | undefined {
    return this.#latest;
  }

  /** The last turn received, or -1. */
  get turn(): number {
    return this.#latest?.turn ?? -1;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** Adds an update. There must be no gap between it and the last turn received. */
  add(update: Update<View>): void {
    const lastTurn = this.turn;
    if (update.turn <= lastTurn) return;

    const unseen = { ...update, events: update.events.filter((event) => event.turn > lastTurn) };
    this.#latest = unseen;
    for (const event of unseen.events) this.#events.push(event);

    // Iterate over a copy, because a listener that subscribes meanwhile has already received this update.
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener.onUpdate(unseen);
    }
  }

  /** Calls a listener with all the events so far, and then with each new update. Returns an unsubscribe function. */
  subscribe(onUpdate: (update: Update<View>) => void): () => void {
    if (this.#latest) onUpdate({ ...this.#latest, events: [...this.#events] });

    const listener = { onUpdate };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
