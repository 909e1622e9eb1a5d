// Marks hand-ins, and prints their results.
import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { HandInResult } from "@parlor/core/classroom";
import { combinedCsv, resultsCsv } from "@parlor/core/classroom/csv";
import {
  cachedMarker,
  type Found,
  findHandIns,
  groupHandIns,
  type HomeworkResults,
  homeworkResults,
  type MarkedHandIn,
  markFound,
} from "@parlor/core/classroom/homework";
import { fail } from "@parlor/core/engine";
import { type Homework, totalsInWords } from "@parlor/core/programs/quiz";
import { counted, listed, printableLines, uniqueNames } from "@parlor/core/text";
import { EXIT, errorMessage } from "../../failure.ts";
import { colours, note, printError, printJson } from "../../terminal.ts";

interface MarkedHomework {
  homework: Homework;
  title: string;
  results: HomeworkResults;
}

export async function printResults(
  paths: string[],
  { json, csv }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const unique = uniqueNames();
  const marked = groupHandIns(await markAll(paths.length > 0 ? paths : ["-"])).map(
    ({ homework, handIns }) => ({
      homework,
      title: unique(homework.title ?? "DNA quiz"),
      results: homeworkResults(homework, handIns),
    }),
  );
  if (marked.length === 0) process.exitCode = EXIT.failure;

  if (json) {
    for (const { homework, results } of marked)
      printJson({ ...homework, offered: homework.questions, ...results });
  } else if (csv && marked[0])
    process.stdout.write(marked.length > 1 ? combinedCsv(marked) : resultsCsv(marked[0].results));
  else process.stdout.write(marked.map(report).join("\n"));
}

/** Reports each failure as it is found, and carries on. */
async function markAll(paths: string[]): Promise<MarkedHandIn[]> {
  const mark = cachedMarker();
  const handIns: MarkedHandIn[] = [];
  for await (const found of findAll(paths)) {
    const { file, line } = found;
    const marked = markFound(found, mark);
    if (marked.ok) handIns.push(marked.value);
    // Among several files, one may well hold something else.
    else if (marked.error.code === "no_values") note(`${file}: ${marked.error.message}`);
    else {
      printError(`${file}${line ? `:${line}` : ""}: ${marked.error.message}`);
      process.exitCode = EXIT.failure;
    }
  }
  return handIns;
}

async function* findAll(paths: string[]): AsyncGenerator<Found> {
  for (const path of paths) {
    try {
      if (path === "-") {
        if (process.stdin.isTTY) note("Paste the hand-ins, and then end the input.");
        yield* await findHandIns("standard input", process.stdin);
      } else if (statSync(path).isDirectory()) {
        const names = readdirSync(path).filter((name) => !name.startsWith("."));
        yield* findAll(names.sort().map((name) => join(path, name)));
      } else yield* await findHandIns(path, createReadStream(path));
    } catch (error) {
      yield { file: path, code: fail("unreadable_file", `It cannot be read: ${errorMessage(error)}.`) };
    }
  }
}

function report({ homework, title, results }: MarkedHomework): string {
  const { students, questions, commonest, total } = results;
  const lines = [
    ...(commonest ? [`Commonest mistake: ${commonest.text}.`] : []),
    ...questions.flatMap((question) => [
      `${question.label}: ${totalsInWords(question)}`,
      ...question.diagnoses.map(({ text }) => `  ${text}`),
    ]),
    "",
    total ? `${"Right".padEnd(10)}  Complete  Student` : `Score  ${"Answers".padEnd(15)}  Student`,
    ...students.map((student) => studentLine(student, total)),
  ];
  const heading = `${title}: ${counted(students.length, "hand-in")}, with strands of ${counted(homework.length, "base")}`;
  return `${colours.bold(printableLines(heading))}\n${printableLines(lines.join("\n"))}\n`;
}

function studentLine(student: HandInResult, total: number | null): string {
  const { right, complete, score, label, sameGameAs } = student;
  const figures = total
    ? `${`${right} of ${total}`.padEnd(10)}  ${(complete ? "yes" : "no").padEnd(8)}`
    : `${String(score).padStart(5)}  ${totalsInWords(student).padEnd(15)}`;
  return `${figures}  ${label}${sameGameAs ? `  (the same game as ${listed(sameGameAs, "and")})` : ""}`;
}
