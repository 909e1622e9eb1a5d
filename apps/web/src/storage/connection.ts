import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** A channel to this site's other tabs. Undefined where storage is blocked, as Firefox then throws. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}

/**
 * Returns a function that opens a database when it is first needed. That rejects when storage is blocked. Later
 * releases must keep reading every database, so a change to its stores needs a new version.
 */
export function lazyDatabase<Schema extends DBSchema>(
  name: string,
  stores: Record<string, IDBObjectStoreParameters>,
): () => Promise<IDBPDatabase<Schema>> {
  let connection: Promise<IDBPDatabase> | undefined;
  return async () => {
    connection ??= openDB(name, 1, {
      upgrade(created) {
        for (const [store, parameters] of Object.entries(stores))
          created.createObjectStore(store, parameters);
      },
      // A newer release in another tab is waiting to upgrade.
      blocking: () => void connection?.then((open) => open.close()),
      terminated() {
        connection = undefined;
      },
    });
    return connection as Promise<IDBPDatabase<Schema>>;
  };
}

let hasAsked = false;

/** Asks the browser not to clear this site's storage, as Safari otherwise does after a week without a visit. */
export function keepStorage(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
