import {
  type CheckerReport,
  chanceInWords,
  type FileReport,
  routeInWords,
  verdictOn,
} from "@parlor/core/programs/castle/authoring";
import { printable } from "@parlor/core/text";
import { alignColumns } from "../../columns.ts";
import { colours } from "../../terminal.ts";

export type NamedReport = FileReport & { file: string };

const MAX_TITLE_LENGTH = 40;

/** Each line starts with `file:line:`, which editors can follow. */
export function formatProblems(file: string, { problems }: CheckerReport): string {
  return problems
    .map(({ severity, line, message }) => {
      const paint = severity === "error" ? colours.red : colours.yellow;
      return `${printable(file)}:${line}: ${paint(`${severity}:`)} ${printable(message)}\n`;
    })
    .join("");
}

/** A row for each file. The endings are those that can be reached. */
export function formatTable(reports: NamedReport[]): string {
  const rows = reports.map(({ file, title, rooms, endings, problems }) => {
    const errors = problems.filter(({ severity }) => severity === "error").length;
    const cells = [
      file,
      title?.slice(0, MAX_TITLE_LENGTH) ?? "-",
      rooms ?? "-",
      rooms === null ? "-" : endings.length,
      errors,
      problems.length - errors,
    ];
    return cells.map((cell) => printable(String(cell)));
  });
  return `${alignColumns([["File", "Title", "Rooms", "Endings", "Errors", "Warnings"], ...rows]).join("\n")}\n`;
}

/** The whole report on one file. */
export function formatReport(file: string, report: CheckerReport): string {
  const { ok, endings } = report;
  const name = printable(file);
  const endingLines = endings.flatMap(({ room, kind, chance, route }) => [
    `${colours.bold(printable(room))} (${kind}): ${chanceInWords(chance)} survive its safest route`,
    `  ${printable(routeInWords(route))}`,
  ]);

  const verdict = ok ? colours.green(verdictOn(name, report)) : verdictOn(name, report);

  const paragraphs = [
    formatProblems(file, report),
    endingLines.map((line) => `${line}\n`).join(""),
    `${verdict}\n`,
  ];
  return paragraphs.filter(Boolean).join("\n");
}
