import { readFileSync } from "node:fs";
import { describeWith } from "@parlor/harness/needs";
import { postgres } from "@parlor/harness/postgres";
import { expect, it } from "vitest";
import { serve } from "./support/api.ts";
import { newPostgres, query } from "./support/databases.ts";

const encoded = (encoding) => newPostgres(`encoding '${encoding}' template template0`);

describeWith([postgres], "a PostgreSQL database that is not UTF-8", () => {
  it.each(["LATIN1", "SQL_ASCII"])("is refused in %s, with the remedy", async (encoding) => {
    const database = await encoded(encoding);
    await expect(serve({ database })).rejects.toThrow(new RegExp(`${encoding}.*createdb --encoding UTF8`));
    await expect(query(database, "select * from classes")).rejects.toThrow(/does not exist/);
  });

  it("still opens if the first release filled it in SQL_ASCII, which keeps every name", async () => {
    const database = await encoded("SQL_ASCII");
    await query(database, readFileSync(new URL("fixtures/version-1.sql", import.meta.url), "utf8"));
    const api = await serve({ database });
    const created = await api.createClass();
    await api.play(await api.join(created.code), "李 Łukasz");
    expect((await api.host(created, "GET", "/results")).body.students[0].name).toBe("李 Łukasz");
  });
});

describeWith([postgres], "a PostgreSQL database that may be on another machine", () => {
  it("needs TLS, unless its URL says otherwise", async () => {
    // This short form of the loopback address is not known to be local.
    const database = (await newPostgres()).replace("127.0.0.1", "127.1");
    await expect(serve({ database })).rejects.toThrow(/does not support SSL.*sslmode=disable/);
    await (await serve({ database: `${database}?sslmode=disable` })).create("stats");
  });
});
