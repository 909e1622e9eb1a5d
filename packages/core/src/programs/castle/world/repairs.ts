// One wrong indent makes YAML misread the nearby lines, so its errors point elsewhere.
// This finds the real mistake by trying other indents, and keeping the one that leaves the fewest errors.

import { counted } from "../../../authoring.ts";
import { byLine, type CheckerProblem, error, isError } from "./problems.ts";

/** Every try reads the whole file, so a large file gets few tries, and the largest gets none. */
const MAX_CHARACTERS = 500_000;
const MAX_TRIES = 50;

export interface ParseOutcome {
  problems: CheckerProblem[];
  /** The first problem that a nearby indent could cause. */
  symptom: CheckerProblem | undefined;
  /** Reading stopped at the last problem, so there may be any number more. */
  isCutShort?: boolean;
}

interface Line {
  index: number;
  text: string;
  /** The nearest line above that is not blank or a comment. */
  above: string;
}

interface Repair {
  index: number;
  text: string;
  message: string;
}

/** The real mistake and the problems that remain once it is repaired, or undefined if no single repair helps. */
export function explainByRepair(
  source: string,
  original: ParseOutcome,
  read: (source: string) => ParseOutcome,
): CheckerProblem[] | undefined {
  const { symptom } = original;
  const tries = Math.min(Math.floor(MAX_CHARACTERS / source.length) - 1, MAX_TRIES);
  if (!symptom || tries < 1) return undefined;

  const lines = source.split("\n");
  let best: CheckerProblem[] | undefined;
  let fewest = errorsIn(original);
  for (const { index, text, message } of repairsNear(lines, symptom.line - 1).slice(0, tries)) {
    const attempt = read(lines.with(index, text).join("\n"));
    if (attempt.symptom || errorsIn(attempt) >= fewest) continue;

    best = byLine([error(symptom.code, index + 1, message), ...attempt.problems]);
    fewest = errorsIn(attempt);
    if (fewest === 0) break;
  }
  return best;
}

function errorsIn({ problems, isCutShort }: ParseOutcome): number {
  return isCutShort ? Number.POSITIVE_INFINITY : problems.filter(isError).length;
}

function repairsNear(lines: string[], index: number): Repair[] {
  const written = lines
    .flatMap((text, at) => (/^\s*(#|$)/.test(text) ? [] : { text, index: at }))
    .map((line, at, all): Line => ({ ...line, above: all[at - 1]?.text ?? "" }));
  const indents = [...new Set(written.map(({ text }) => indentOf(text)))];
  return suspectsFor(written, index).flatMap((line) =>
    likelyIndents(indents, line).map((indent) => withIndent(line, indent)),
  );
}

/**
 * The lines to try, likeliest first. The mistake may be far above the error: a line with too little indent becomes
 * the parent of those below it, and a parent's first child sets the indent for the rest.
 */
function suspectsFor(written: Line[], index: number): Line[] {
  const at = written.findIndex((line) => line.index >= index);
  const indent = indentOf(written[at]?.text ?? "");
  const parent = written.findLastIndex(({ text }, place) => place < at && indentOf(text) < indent);

  const places = new Set([at, parent, at + 1, at - 1, parent + 1, at - 2]);
  const stepsInOddly = ({ text, above }: Line): number => {
    const step = indentOf(text) - indentOf(above);
    return Number(step > 0 && step !== 2);
  };
  return [...places]
    .flatMap((place) => written[place] ?? [])
    .sort((a, b) => stepsInOddly(b) - stepsInOddly(a));
}

function likelyIndents(indents: number[], { text, above }: Line): number[] {
  const hasShape = (line: string): boolean => /^ *(- |[^\s:]+:( |$))/.test(line);
  // Indenting a key into the prose above it would hide the error instead of repairing it.
  const deepest = hasShape(text) && !hasShape(above) ? indentOf(above) - 1 : Number.POSITIVE_INFINITY;

  return [...new Set([indentOf(above), indentOf(above) + 2, ...indents])]
    .filter((indent) => indent !== indentOf(text) && indent <= Math.max(deepest, 0))
    .sort((a, b) => Math.abs(a - indentOf(above)) - Math.abs(b - indentOf(above)))
    .slice(0, 6);
}

function withIndent({ text, index }: Line, indent: number): Repair {
  const fault = indent < indentOf(text) ? "too far" : "too little";
  const fit = indent === 0 ? "no spaces" : counted(indent, "space");
  const message = `This line is indented ${fault}. Check its indentation: it fits with ${fit} before it.`;
  return { index, text: " ".repeat(indent) + text.slice(indentOf(text)), message };
}

function indentOf(text: string): number {
  return Math.max(text.search(/[^ ]/), 0);
}
