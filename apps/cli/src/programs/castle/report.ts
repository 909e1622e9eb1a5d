import {
  type CheckerReport,
  chanceInWords,
  routeInWords,
  verdictOn,
} from "@parlor/core/programs/castle/authoring";
import { printable } from "@parlor/core/text";
import { colours } from "../../terminal.ts";

/** The checker's report for a person. Problems start with `file:line:`, which editors can follow. */
export function formatReport(file: string, report: CheckerReport): string {
  const { ok, problems, endings } = report;
  const name = printable(file);
  const problemLines = problems.map(({ severity, line, message }) => {
    const paint = severity === "error" ? colours.red : colours.yellow;
    return `${name}:${line}: ${paint(`${severity}:`)} ${printable(message)}`;
  });

  const endingLines = endings.flatMap(({ room, kind, chance, route }) => [
    `${colours.bold(printable(room))} (${kind}): ${chanceInWords(chance)} survive its safest route`,
    `  ${printable(routeInWords(route))}`,
  ]);

  const verdict = ok ? colours.green(verdictOn(name, report)) : verdictOn(name, report);

  const paragraphs = [problemLines, endingLines, [verdict]].filter((lines) => lines.length > 0);
  return paragraphs.map((lines) => `${lines.join("\n")}\n`).join("\n");
}
