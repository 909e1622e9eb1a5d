import type { Update, UpdateEvent } from "@parlor/core/engine";

/** What a seat has heard so far. Replies and streams overlap; this passes each turn on once. */
export class Transcript<View> {
  readonly #events: UpdateEvent[] = [];
  readonly #listeners = new Set<{ onUpdate: (update: Update<View>) => void }>();
  #latest: Update<View> | undefined;

  get latest(): Update<View> | undefined {
    return this.#latest;
  }

  /** The last turn heard, or -1. */
  get turn(): number {
    return this.#latest?.turn ?? -1;
  }

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** Takes an update that leaves no gap after the last turn heard. */
  add(update: Update<View>): void {
    const lastTurn = this.turn;
    if (update.turn <= lastTurn) return;

    const unseen = { ...update, events: update.events.filter((event) => event.turn > lastTurn) };
    this.#latest = unseen;
    for (const event of unseen.events) this.#events.push(event);

    // A copy, since one who subscribes during this has been told already.
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) listener.onUpdate(unseen);
    }
  }

  /** Tells a listener all that has been heard, then each addition. Returns a function that stops this. */
  subscribe(onUpdate: (update: Update<View>) => void): () => void {
    if (this.#latest) onUpdate({ ...this.#latest, events: [...this.#events] });

    const listener = { onUpdate };
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
