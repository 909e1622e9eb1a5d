import { counted, grouped } from "../../../authoring.ts";
import { type Encoding, WINDOWS_1252_NOTE } from "../../../text/decode.ts";
import { WORLD_LIMITS } from "../limits.ts";
import {
  byLine,
  type CheckerProblem,
  error,
  isError,
  type LocatedProblem,
  warning,
} from "../world/problems.ts";
import { type ParsedWorld, readWorld } from "../world/read.ts";
import { playErrors } from "./play-errors.ts";
import { type SafestRoute, safestRoutes } from "./routes.ts";
import { type Search, search } from "./search.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { unreadWarnings } from "./unread.ts";
import { warnings } from "./warnings.ts";

export interface CheckerReport {
  /** True if there are no errors. There may be warnings. */
  ok: boolean;
  problems: CheckerProblem[];
  endings: SafestRoute[];
}

interface Examination {
  report: CheckerReport & { problems: LocatedProblem[] };
  /** Undefined if a problem makes the rooms and exits uncertain. */
  parsedWorld: ParsedWorld | undefined;
  searched: Search | undefined;
  /** The file is valid, so it can be played, although it may have dead ends. */
  isPlayable: boolean;
}

export interface FileReport extends CheckerReport {
  /** This and the count of rooms are null if a mistake hides them. */
  title: string | null;
  rooms: number | null;
}

/** Everything wrong with a world file, and the safest route to each of its endings. */
export function checkWorld(text: string, encoding?: Encoding): FileReport {
  const { report, parsedWorld } = examine(text, encoding, "ids");
  const problems = report.problems.map(({ severity, code, line, message }) => ({
    severity,
    code,
    line,
    message,
  }));
  return {
    ...report,
    problems,
    title: parsedWorld?.world.title || null,
    rooms: parsedWorld?.world.rooms.length ?? null,
  };
}

export function examine(text: string, encoding: Encoding | undefined, naming: "ids" | "names"): Examination {
  const { problems: readingProblems, parsedWorld } = readWorld(text);
  const searched = parsedWorld && search(parsedWorld.world);
  const subject = parsedWorld && subjectOf(parsedWorld, naming);
  const problems = byLine([
    ...(encoding === "windows-1252" ? [misreadAccents(text)] : []),
    ...readingProblems,
    ...(subject ? [...searchProblems(subject, searched), ...warnings(subject)] : []),
  ]);

  // An invalid file may have a wrong danger, which would make the chances wrong.
  const isPlayable = !readingProblems.some(isError);
  const endings = isPlayable && searched ? safestRoutes(searched) : [];
  return { report: { ok: !problems.some(isError), problems, endings }, parsedWorld, searched, isPlayable };
}

/** A report in one sentence, as in "my.yaml is fair: 0 errors, 2 warnings." */
export function verdictOn(name: string, { ok, problems }: Omit<CheckerReport, "endings">): string {
  const errors = problems.filter(isError).length;
  const counts = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
  return `${name} is ${ok ? "fair" : "not ready"}: ${counts}.`;
}

/** The warning goes on the first line with an accent, where the author can check how it was read. */
function misreadAccents(text: string): CheckerProblem {
  const index = text.split(/\r\n?|\n/).findIndex((line) => /\P{ASCII}/u.test(line));
  return warning("not_utf8", Math.max(index + 1, 1), WINDOWS_1252_NOTE);
}

function searchProblems(subject: Subject, searched: Search | undefined): LocatedProblem[] {
  if (!searched) {
    const limit = `${grouped(WORLD_LIMITS.checkerStates)} combinations of room and items`;
    const message = `The checker is limited to ${limit}. Use fewer items, or lock some behind others.`;
    return [error("limit_exceeded", subject.at(subject.world), message)];
  }

  const errors = playErrors(subject, searched);
  const leavesPartsOut = errors.some(({ code }) => code !== "stuck" && code !== "no_treasure");
  return leavesPartsOut ? errors : [...errors, ...unreadWarnings(subject, searched)];
}
