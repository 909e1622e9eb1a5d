import {
  type Doubling,
  finalWeight,
  growthTable,
  parseGrowth,
  weightInBrief,
  weightInFull,
} from "@parlor/core/compute/crud";
import { readable } from "@parlor/core/compute/decimal";
import { unwrap } from "@parlor/core/engine";
import { grouped } from "@parlor/core/text";
import { note, printJson } from "../../terminal.ts";

export function printCrud(start: string, days: string, flags: { table?: boolean; json?: boolean }): void {
  const growth = unwrap(parseGrowth(start, days));
  const pounds = finalWeight(growth);
  const table = flags.table ? growthTable(growth) : undefined;
  if (table && !table.isWhole) note(`The table stops at its limit of ${grouped(table.rows.length)} rows.`);
  if (flags.json) {
    printJson({ pounds, table: table?.rows });
    return;
  }

  const lines = table ? [...tableLines(table.rows), ""] : [];
  lines.push(weightInBrief(pounds));

  const inFull = weightInFull(pounds);
  if (inFull) lines.push(`Exactly: ${inFull}`);
  process.stdout.write(`${lines.join("\n")}\n`);
  if (!inFull && readable(pounds) !== pounds) note("Add --json for every digit.");
}

function tableLines(rows: Doubling[]): string[] {
  const cells = [["Day", "Pounds"], ...rows.map(({ day, pounds }) => [String(day), readable(pounds)])];
  const widths = [0, 1].map((column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join("  "));
}
