import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { corpus, describeWith } from "@parlor/harness/needs";
import { expect, it, onTestFinished } from "vitest";
import { summaryOf } from "../summary.ts";
import { readNumbers } from "./index.ts";

describeWith([corpus], "real tables", () => {
  it("never give a wrong figure, and are mostly read with nothing asked", { timeout: 300_000 }, async () => {
    const folder = scratchFolder();
    onTestFinished(() => folder.remove());
    execFileSync("python3", [
      "-m",
      "tarfile",
      "--extract",
      join(corpus.path, "tables/tables.tar.xz"),
      folder.path,
    ]);
    const content = (name) => readFileSync(join(folder.path, name));

    const wrong = [];
    let right = 0;
    for (const [name, { columns }] of Object.entries(JSON.parse(content("truth.json")))) {
      for (const [column, count, mean] of columns) {
        const result = await readNumbers([content(name)], { column: String(column) });
        if (!result.ok) continue;

        const summary = summaryOf(result.value.sample);
        const isRight =
          summary.count === count && Math.abs(summary.mean - mean) <= 1e-9 * Math.abs(mean) + 1e-12;
        if (isRight) right++;
        else wrong.push(`${name}, column ${column}: ${summary.count} values for ${count}`);
      }
    }
    expect(wrong).toEqual([]);
    expect(right).toBeGreaterThanOrEqual(525);
  });
});
