import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { postgres } from "@parlor/harness/postgres";
import Libsql from "libsql";
import pg from "pg";
import { afterAll, describe, inject } from "vitest";
import { runtime } from "./runtime.ts";

const folder = scratchFolder();
afterAll(folder.remove);

const freshName = () => `test_${randomBytes(6).toString("hex")}`;

export async function newSqlite() {
  return join(folder.path, `${freshName()}.db`);
}

export async function newPostgres(settings = "") {
  const name = freshName();
  await query(inject("postgresUrl"), `create database ${name} ${settings}`);
  return inject("postgresUrl").replace(/\w+$/, name);
}

/** Runs a suite once for each kind of database. The suite gets the function that makes an empty one. */
export function onBothDatabases(title, suite) {
  if (runtime.databases.includes("SQLite")) describe(`${title}, on SQLite`, () => suite(newSqlite));
  if (runtime.databases.includes("PostgreSQL")) {
    describeWith([postgres], `${title}, on PostgreSQL`, () => suite(newPostgres));
  }
}

/** Runs SQL behind the server's back. */
export async function query(database, text) {
  if (database.startsWith("postgres://")) {
    const client = new pg.Client(database);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  const file = new Libsql(database, { timeout: 5_000 });
  try {
    return text.startsWith("select") ? file.prepare(text).all() : file.exec(text);
  } finally {
    file.close();
  }
}

/** Every row of a database, as text. */
export async function dump(database) {
  const rows = [];
  for (const table of ["classes", "students", "sessions", "seats", "turns"]) {
    rows.push(...(await query(database, `select * from ${table}`)));
  }
  return rows.map((row) => JSON.stringify(row)).join("\n");
}
