import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@parlor/harness/commands";
import { satisfies } from "semver";
import { expect, it } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { refuseNode } from "../../../scripts/node-version.mjs";

const range = manifest.engines.node;
const VERSIONS = [
  "18.20.0",
  "20.18.3",
  "20.19.0",
  "21.7.0",
  "22.0.0",
  "22.12.0",
  "22.13.0",
  "23.11.0",
  "24.0.0",
  "25.0.0",
  "26.0.0",
];

it("refuses in one line just those versions of Node that are outside the stated range", () => {
  expect(VERSIONS.filter((version) => !refuseNode(range, version))).toEqual(
    VERSIONS.filter((version) => satisfies(version, range)),
  );
  expect(refuseNode(range, "23.11.0")).toMatch(
    /^Parlor needs Node 20.19\+, 22.13\+ or 24 or later, and this is 23.11.0.*$/,
  );
});

it("depends on nothing that refuses a version within the range", () => {
  const lockfile = readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8");
  const needs = Array.from(lockfile.matchAll(/engines: {.*?node: '?([^',}]+)/g), ([, need]) => need);
  const stated = VERSIONS.filter((version) => satisfies(version, range));

  expect(needs.length).toBeGreaterThan(100);
  expect(needs.filter((need) => !stated.every((version) => satisfies(version, need)))).toEqual([]);
});
