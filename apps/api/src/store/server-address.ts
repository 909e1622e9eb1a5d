// The server records how it runs, so that the other commands can give its links and dates, or name it.
import type { Sql } from "./database.ts";

export interface ServerAddress {
  host: string;
  port: number;
  publicUrl?: string | undefined;
  /** These two are missing if an earlier release made the record. */
  keepDays?: number;
  pid?: number;
}

export async function recordAddress(sql: Sql, server: ServerAddress): Promise<void> {
  const address = JSON.stringify(server);
  await sql
    .insertInto("server_address")
    .values({ id: 1, address })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ address }))
    .execute();
}

/** Undefined for a database that only an earlier release has run on. */
export async function recordedAddress(sql: Sql): Promise<ServerAddress | undefined> {
  const tables = await sql.introspection.getTables();
  if (!tables.some(({ name }) => name === "server_address")) return undefined;
  const row = await sql.selectFrom("server_address").select("address").executeTakeFirst();
  return row && JSON.parse(row.address);
}
