// A bundle holds other people's code, whose licences ask for their notices to go with it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import license from "rollup-plugin-license";

const FILE = "THIRD-PARTY-LICENSES.txt";
const HEADING = "Parlor's bundle in this folder includes the packages below.";
const RULE = `\n\n${"-".repeat(80)}\n\n`;

/**
 * Shared, because the web app is several builds in one process, its workers among them.
 * @type {Set<string>}
 */
const notices = new Set();

/**
 * A plugin that adds the notice of each bundled package to a set.
 * @param {Set<string>} found
 */
export function collectNotices(found) {
  /** @param {import("rollup-plugin-license").Dependency[]} packages */
  function output(packages) {
    for (const { name, version, license, licenseText, noticeText, author } of packages) {
      if (name === "parlor") continue;

      const text = licenseText ?? `Copyright ${author?.name ?? `the authors of ${name}`}`;
      found.add([`${name} ${version} (${license})`, text.trim(), noticeText ?? ""].join("\n\n").trim());
    }
  }
  return /** @type {import("rolldown").Plugin} */ (
    license({ thirdParty: { multipleVersions: true, output } })
  );
}

/**
 * Plugins that write one file of notices beside a bundle.
 * @returns {import("rolldown").Plugin[]}
 */
export function licenceNotices() {
  return [
    collectNotices(notices),
    {
      name: "parlor:licence-notices",
      writeBundle: ({ dir = "" }) =>
        writeFileSync(join(dir, FILE), `${[HEADING, ...[...notices].sort()].join(RULE)}\n`),
    },
  ];
}
