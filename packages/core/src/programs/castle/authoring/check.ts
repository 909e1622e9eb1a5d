import { counted, grouped } from "../../../authoring.ts";
import { type Encoding, WINDOWS_1252_NOTE } from "../../../text/decode.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { byLine, type CheckerProblem, error, isError, warning } from "../world/problems.ts";
import { type ParsedWorld, readWorld } from "../world/read.ts";
import { playErrors } from "./play-errors.ts";
import { type SafestRoute, safestRoutes } from "./routes.ts";
import { type Search, search } from "./search.ts";
import { unreadWarnings } from "./unread.ts";
import { warnings } from "./warnings.ts";

export interface CheckerReport {
  /** True if there are no errors. There may be warnings. */
  ok: boolean;
  problems: CheckerProblem[];
  endings: SafestRoute[];
}

interface Examination {
  report: CheckerReport;
  /** Undefined if a problem makes the rooms and exits uncertain. */
  parsedWorld: ParsedWorld | undefined;
  searched: Search | undefined;
  /** The file is valid, so it can be played, although it may have dead ends. */
  isPlayable: boolean;
}

/** Everything wrong with a world file, and the safest route to each of its endings. */
export function checkWorld(text: string, encoding?: Encoding): CheckerReport {
  return examine(text, encoding).report;
}

export function examine(text: string, encoding?: Encoding): Examination {
  const { problems: readingProblems, parsedWorld } = readWorld(text);
  const searched = parsedWorld && search(parsedWorld.world);
  const problems = byLine([
    ...(encoding === "windows-1252" ? [misreadAccents(text)] : []),
    ...readingProblems,
    ...(parsedWorld ? [...searchProblems(parsedWorld, searched), ...warnings(parsedWorld)] : []),
  ]);

  // An invalid file may have a wrong danger, which would make the chances wrong.
  const isPlayable = !readingProblems.some(isError);
  const endings = isPlayable && searched ? safestRoutes(searched) : [];
  return { report: { ok: !problems.some(isError), problems, endings }, parsedWorld, searched, isPlayable };
}

/** A report in one sentence, as in "my.yaml is fair: 0 errors, 2 warnings." */
export function verdictOn(name: string, { ok, problems }: CheckerReport): string {
  const errors = problems.filter(isError).length;
  const counts = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
  return `${name} is ${ok ? "fair" : "not ready"}: ${counts}.`;
}

/** The warning goes on the first line with an accent, where the author can check how it was read. */
function misreadAccents(text: string): CheckerProblem {
  const index = text.split(/\r\n?|\n/).findIndex((line) => /\P{ASCII}/u.test(line));
  return warning("not_utf8", Math.max(index + 1, 1), WINDOWS_1252_NOTE);
}

function searchProblems(parsedWorld: ParsedWorld, searched: Search | undefined): CheckerProblem[] {
  if (!searched) {
    const limit = `${grouped(WORLD_LIMITS.checkerStates)} combinations of room and items`;
    const message = `The checker is limited to ${limit}. Use fewer items, or lock some behind others.`;
    return [error("limit_exceeded", parsedWorld.lineOf(parsedWorld.world), message)];
  }

  const errors = playErrors(parsedWorld, searched);
  const leavesPartsOut = errors.some(({ code }) => code !== "stuck" && code !== "no_treasure");
  return leavesPartsOut ? errors : [...errors, ...unreadWarnings(parsedWorld, searched)];
}
