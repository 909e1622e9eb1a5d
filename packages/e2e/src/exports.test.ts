// Each list of names is a release's, and is frozen. Adding an export needs no change here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import released from "../fixtures/version-1-exports.json" with { type: "json" };

it.each(Object.entries(released))("keeps what %s exported", async (name, { types, values }) => {
  const dist = join(ROOT, "packages", name, "dist");
  const [, exported] = /^export {(.*)};$/m.exec(readFileSync(join(dist, "index.d.ts"), "utf8"));

  expect(exported.match(/\w+(?=,| *$)/g)).toEqual(expect.arrayContaining([...types, ...values]));
  expect(Object.keys(await import(join(dist, "index.js")))).toEqual(expect.arrayContaining(values));
});
