import { Batcher } from "./batcher.ts";
import { DatabaseUnavailable, type Sql } from "./database.ts";
import { insertSession } from "./session-store.ts";

/** No real session has this id, since it is not hexadecimal. */
const PROBE = {
  id: "probe",
  classCode: null,
  header: "",
  firstTurn: "",
  tokenHash: "",
  seats: 1,
  code: undefined,
};

/**
 * Returns a check that throws DatabaseUnavailable unless a turn could be stored now. It inserts and deletes a
 * session, because a full disk, a locked file and a standby all still answer reads.
 */
export function storageCheck(sql: Sql): () => Promise<void> {
  const checks = new Batcher<void, void>(async () => {
    await sql
      .transaction()
      .execute(async (transaction) => {
        await insertSession(transaction, PROBE);
        await transaction.deleteFrom("sessions").where("id", "=", PROBE.id).execute();
      })
      .catch((error) => {
        throw new DatabaseUnavailable(error);
      });
    return () => {};
  });
  return () => checks.add();
}
