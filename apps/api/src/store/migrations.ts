import type { Sql } from "./database.ts";

/** A database's version is the number of these that it has applied. Append new ones, and never edit a released one. */
const MIGRATIONS: ((sql: Sql) => Promise<void>)[] = [
  createTables,
  addClassQuestions,
  addLabelsAndAddress,
  addClassOptionsAndAbsence,
];

/**
 * Brings a database up to date. Call it in a transaction that keeps other servers out, so that it happens
 * once, and wholly or not at all.
 */
export async function migrate(sql: Sql): Promise<void> {
  await sql.schema
    .createTable("parlor_schema")
    .ifNotExists()
    .addColumn("version", "integer", (column) => column.primaryKey())
    .execute();

  const version = await knownVersion(sql);
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index < version) continue;
    await migration(sql);
    await sql
      .insertInto("parlor_schema")
      .values({ version: index + 1 })
      .execute();
  }
}

/**
 * Refuses a database that is not Parlor's, or is from a newer release. An older one is accepted unchanged, so that
 * it can be backed up before an upgrade. Callers must read only version 1's columns.
 */
export async function requireKnownSchema(sql: Sql): Promise<void> {
  const tables = await sql.introspection.getTables();
  const isParlors = tables.some(({ name }) => name === "parlor_schema");
  if (!isParlors || (await knownVersion(sql)) === 0) {
    throw new Error("parlor-server has never run on it. Name the server's own with --database");
  }
}

async function knownVersion(sql: Sql): Promise<number> {
  const applied = await sql.selectFrom("parlor_schema").select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  if (version <= MIGRATIONS.length) return version;
  throw new Error(`it is version ${version}, from a newer Parlor, and this one knows ${MIGRATIONS.length}`);
}

async function createTables({ schema }: Sql): Promise<void> {
  await schema
    .createTable("classes")
    .addColumn("code", "text", (column) => column.primaryKey())
    .addColumn("token_hash", "text", (column) => column.notNull())
    .addColumn("title", "text")
    .addColumn("length", "integer", (column) => column.notNull())
    .addColumn("seed", "text", (column) => column.notNull())
    .addColumn("open", "integer", (column) => column.notNull())
    .addColumn("joined", "integer", (column) => column.notNull())
    .addColumn("changed_at", "bigint", (column) => column.notNull())
    .execute();

  await schema
    .createTable("students")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("class_code", "text", (column) =>
      column.notNull().references("classes.code").onDelete("cascade"),
    )
    .addColumn("token_hash", "text", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("renamed", "text")
    .addColumn("removed", "integer", (column) => column.notNull())
    .addUniqueConstraint("students_by_token", ["class_code", "token_hash"])
    .execute();

  await schema
    .createTable("sessions")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("class_code", "text", (column) => column.references("classes.code").onDelete("cascade"))
    .addColumn("header", "text", (column) => column.notNull())
    .execute();
  await schema.createIndex("sessions_by_class").on("sessions").column("class_code").execute();

  await schema
    .createTable("seats")
    .addColumn("session_id", "text", (column) =>
      column.notNull().references("sessions.id").onDelete("cascade"),
    )
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("token_hash", "text")
    .addColumn("code", "text", (column) => column.unique())
    .addPrimaryKeyConstraint("seats_key", ["session_id", "seat"])
    .execute();

  await schema
    .createTable("turns")
    .addColumn("session_id", "text", (column) =>
      column.notNull().references("sessions.id").onDelete("cascade"),
    )
    .addColumn("turn", "integer", (column) => column.notNull())
    .addColumn("line", "text", (column) => column.notNull())
    .addColumn("played_at", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("turns_key", ["session_id", "turn"])
    .execute();
}

async function addClassQuestions({ schema }: Sql): Promise<void> {
  await schema.alterTable("classes").addColumn("questions", "text").execute();
}

async function addLabelsAndAddress({ schema }: Sql): Promise<void> {
  await schema.alterTable("students").addColumn("label", "text").execute();
  await schema
    .createTable("server_address")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("address", "text", (column) => column.notNull())
    .execute();
}

async function addClassOptionsAndAbsence({ schema }: Sql): Promise<void> {
  await schema.alterTable("classes").addColumn("each", "integer").execute();
  await schema.alterTable("classes").addColumn("mistake", "text").execute();
  await schema.alterTable("seats").addColumn("absent", "integer").execute();
}
