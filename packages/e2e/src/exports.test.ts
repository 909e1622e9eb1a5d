// The fixtures list what each release exported, and are frozen. Adding an export needs no change here.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import second from "../fixtures/version-1.1-exports.json" with { type: "json" };
import first from "../fixtures/version-1-exports.json" with { type: "json" };

const released = [["parlor", first.core], ["parlor/client", first.client], ...Object.entries(second)];

it.each(released)("keeps what %s exported", async (name, { types, values }) => {
  const files = manifest.exports[name.replace("parlor", ".")];
  const [, exported] = /^export {(.*)};$/m.exec(readFileSync(join(ROOT, files.types), "utf8"));

  expect(exported.match(/\w+(?=,| *$)/g)).toEqual(expect.arrayContaining([...types, ...values]));
  expect(Object.keys(await import(join(ROOT, files.default)))).toEqual(expect.arrayContaining(values));
});
