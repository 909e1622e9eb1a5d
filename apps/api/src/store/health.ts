import { Batches } from "./batcher.ts";
import { DatabaseAway, type Sql } from "./database.ts";
import { insertSession } from "./session-store.ts";

/** No real session has this id, since it is not hexadecimal. */
const PROBE = { id: "probe", classCode: null, header: "", opening: "", tokenHash: "", code: undefined };

/**
 * Returns a check that throws DatabaseAway unless a turn could be stored now. Reading would not tell: a full
 * disk, a locked file and a standby all answer reads. So it commits a session that it has deleted again.
 */
export function storageCheck(sql: Sql): () => Promise<void> {
  const checks = new Batches<void, void>(async () => {
    await sql
      .transaction()
      .execute(async (transaction) => {
        await insertSession(transaction, PROBE);
        await transaction.deleteFrom("sessions").where("id", "=", PROBE.id).execute();
      })
      .catch((error) => {
        throw new DatabaseAway(error);
      });
    return () => {};
  });
  return () => checks.add();
}
