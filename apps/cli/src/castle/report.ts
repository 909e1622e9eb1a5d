import type { Report } from "@parlor/core/programs/castle/authoring";
import { printable } from "@parlor/core/text/printable.ts";
import { counted } from "@parlor/core/text/wording.ts";
import { colours } from "../terminal.ts";

/** The checker's report for a person. Problems start with `file:line:`, which editors can follow. */
export function formatReport(file: string, { ok, problems, endings }: Report): string {
  const name = printable(file);
  const problemLines = problems.map(({ severity, line, message }) => {
    const paint = severity === "error" ? colours.red : colours.yellow;
    return `${name}:${line}: ${paint(`${severity}:`)} ${printable(message)}`;
  });

  const endingLines = endings.flatMap(({ room, kind, chance, route }) => [
    `${colours.bold(printable(room))} (${kind}): ${percent(chance)} survive its safest route`,
    `  ${printable(route.join(" → ")) || "(the start)"}`,
  ]);

  const errors = problems.filter(({ severity }) => severity === "error").length;
  const tally = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
  const verdict = ok ? colours.green(`${name} is fair: ${tally}.`) : `${name} is not ready: ${tally}.`;

  const paragraphs = [problemLines, endingLines, [verdict]].filter((lines) => lines.length > 0);
  return paragraphs.map((lines) => `${lines.join("\n")}\n`).join("\n");
}

function percent(chance: number): string {
  return `${Number((chance * 100).toPrecision(4))}%`;
}
