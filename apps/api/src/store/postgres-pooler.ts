import type pg from "pg";

/**
 * Whether a connection has a PostgreSQL session to itself. A pooler lends one session to many clients, so a SET
 * or a LISTEN would reach the others. It also has to make up the process id that it greets a client with.
 */
export async function isDirect(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query("select pg_backend_pid() as pid");
  return rows[0].pid === (client as { processID?: number }).processID;
}
