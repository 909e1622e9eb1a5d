import { counted, grouped } from "../../../text/wording.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { byLine, error, type Problem } from "../world/problems.ts";
import { type Draft, readWorld } from "../world/read.ts";
import { playErrors } from "./play-errors.ts";
import { type SafestRoute, safestRoutes } from "./routes.ts";
import { search } from "./search.ts";
import { warnings } from "./warnings.ts";

export interface Report {
  /** There is no error. There may be warnings. */
  ok: boolean;
  problems: Problem[];
  endings: SafestRoute[];
}

/** Everything wrong with a world file, and the safest route to each of its endings. */
export function checkWorld(text: string): Report {
  const { problems: ofForm, draft } = readWorld(text);
  const { problems: ofPlay, endings } = draft ? playtest(draft) : { problems: [], endings: [] };

  const problems = byLine([...ofForm, ...ofPlay]);
  const ok = problems.every(isWarning);
  // A mistake of form may be in a danger, and then the chances would be guesses.
  return { ok, problems, endings: ofForm.every(isWarning) ? endings : [] };
}

/** A report in one sentence, as in "my.yaml is fair: 0 errors, 2 warnings." */
export function verdictOn(name: string, { ok, problems }: Report): string {
  const warningCount = problems.filter(isWarning).length;
  const tally = `${counted(problems.length - warningCount, "error")}, ${counted(warningCount, "warning")}`;
  return `${name} is ${ok ? "fair" : "not ready"}: ${tally}.`;
}

function isWarning({ severity }: Problem): boolean {
  return severity === "warning";
}

function playtest(draft: Draft): Omit<Report, "ok"> {
  const { world, lineOf } = draft;
  const positions = search(world);
  if (positions) {
    return {
      problems: [...playErrors(draft, positions), ...warnings(draft)],
      endings: safestRoutes(world, positions),
    };
  }

  const limit = `${grouped(WORLD_LIMITS.checkerStates)} combinations of room and items`;
  const message = `The checker is limited to ${limit}. Use fewer items, or lock some behind others.`;
  return { problems: [error("limit_exceeded", lineOf(world), message), ...warnings(draft)], endings: [] };
}
