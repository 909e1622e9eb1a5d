import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { classResults, type Results } from "@parlor/core/classroom";
import { combinedCsv, resultsCsv } from "@parlor/core/classroom/csv";
import {
  groupHandIns,
  type Homework,
  handInLink,
  type MarkedHandIn,
  markFile,
} from "@parlor/core/classroom/homework";
import { createRegistry, unwrap } from "@parlor/core/engine";
import { quiz, totalsInWords } from "@parlor/core/programs/quiz";
import { counted, printableLines, quote, uniqueNames } from "@parlor/core/text";
import { CommandError, EXIT, fileError } from "../../failure.ts";
import { openFile, ProgramMissing } from "../../saves/open.ts";
import { siteOf } from "../../site.ts";
import { colours, note, printError, printJson } from "../../terminal.ts";

export async function printHandIn(path: string, { server }: { server: string }): Promise<void> {
  const site = siteOf(server);
  const opened = await openFile(createRegistry([{ ...quiz, load: async () => quiz }]), path).catch(
    (error) => {
      throw error instanceof ProgramMissing
        ? new CommandError(`${path} is a save of ${quote(error.program)}, and not of the quiz.`)
        : error;
    },
  );
  if ("seat" in opened)
    throw new CommandError(
      `${path} is a seat on a server. Only a quiz that was saved here can be handed in.`,
    );
  opened.notes.forEach(note);
  const link = unwrap(
    handInLink(opened.text, site),
    ({ message }) => new CommandError(`${path}: ${message}`),
  );
  process.stdout.write(`${link}\n`);
}

export async function printResults(
  paths: string[],
  { json, csv }: { json?: boolean; csv?: boolean },
): Promise<void> {
  const all: MarkedHandIn[] = [];
  for await (const handIn of markAll(paths.length > 0 ? paths : ["-"])) all.push(handIn);
  if (all.length === 0) process.exitCode = EXIT.failure;

  const unique = uniqueNames();
  const marked = groupHandIns(all).map(({ homework, handIns }) => {
    const students = handIns.map(({ id, tally }) => ({ id, renamed: null, tally }));
    const results = classResults(students, homework.questions);
    return { homework, title: unique(homework.title ?? "DNA quiz"), results };
  });

  if (json) {
    for (const {
      homework: { questions: offered, ...settings },
      results,
    } of marked)
      printJson({ ...settings, offered, ...results });
  } else if (csv && marked[0])
    process.stdout.write(marked.length > 1 ? combinedCsv(marked) : resultsCsv(marked[0].results));
  else process.stdout.write(marked.map(report).join("\n"));
}

/** Reports each failure as it is found, and carries on. */
async function* markAll(paths: string[]): AsyncGenerator<MarkedHandIn> {
  for (const path of paths) {
    const name = path === "-" ? "standard input" : path;
    try {
      if (path !== "-" && statSync(path).isDirectory()) {
        const names = readdirSync(path)
          .filter((each) => !each.startsWith("."))
          .sort();
        yield* markAll(names.map((each) => join(path, each)));
        continue;
      }
      if (path === "-" && process.stdin.isTTY) note("Paste the hand-ins, and then end the input.");
      for await (const marked of markFile(path === "-" ? process.stdin : createReadStream(path))) {
        if (marked.ok) yield marked.value;
        // Among several files, one may well hold something else.
        else if (marked.error.code === "no_values" && paths.length > 1)
          note(`${name}: ${marked.error.message}`);
        else fail(`${name}${marked.error.line ? `:${marked.error.line}` : ""}: ${marked.error.message}`);
      }
    } catch (error) {
      fail(fileError("read", name, error).message);
    }
  }
}

function fail(message: string): void {
  printError(message);
  process.exitCode = EXIT.failure;
}

function report({
  homework,
  title,
  results,
}: {
  homework: Homework;
  title: string;
  results: Results;
}): string {
  const { students, questions, commonest } = results;
  const lines = [
    ...(commonest ? [`Commonest mistake: ${commonest.text}.`] : []),
    ...questions.flatMap((question) => [
      `${question.label}: ${totalsInWords(question)}`,
      ...question.diagnoses.map(({ text }) => `  ${text}`),
    ]),
    "",
    `Score  ${"Answers".padEnd(15)}  Student`,
    ...students.map(
      (student) =>
        `${String(student.score).padStart(5)}  ${totalsInWords(student).padEnd(15)}  ${student.label}`,
    ),
  ];
  const heading = `${title}: ${counted(students.length, "hand-in")}, with strands of ${counted(homework.length, "base")}`;
  return `${colours.bold(printableLines(heading))}\n${printableLines(lines.join("\n"))}\n`;
}
