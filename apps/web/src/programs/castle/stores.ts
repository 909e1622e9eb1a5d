import type { DBSchema } from "idb";

/** An ending that has been reached. A castle is identified by its title, which survives edits. */
export interface EndingRecord {
  castle: string;
  room: string;
  name: string;
  /** `treasure`, `exit` or `doom`. */
  kind: string;
}

export interface CastleStores extends DBSchema {
  endings: { key: [string, string]; value: EndingRecord };
}

export const STORES: Record<string, IDBObjectStoreParameters> = { endings: { keyPath: ["castle", "room"] } };
