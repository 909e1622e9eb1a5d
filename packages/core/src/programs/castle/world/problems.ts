export interface CheckerProblem {
  severity: "error" | "warning";
  /** Stable, and meant for programs. */
  code: string;
  line: number;
  /** What is wrong, then how to fix it. */
  message: string;
}

/** The keys and indexes that lead to a part of a world, as in `["rooms", "yard", "exits", 0]`. */
export type Path = readonly (string | number)[];

/** A problem, with what the forms need to show it. */
export interface LocatedProblem extends CheckerProblem {
  path?: Path;
  /** A text that is required has not been written yet. */
  isBlank?: boolean;
}

/** YAML has dropped some of an author's words. The world can be read, but is not to be played. */
export const TEXT_CUT_SHORT = "text_cut_short";

type Location = number | { line: number; path: Path };

export function error(code: string, at: Location, message: string): LocatedProblem {
  return { severity: "error", code, ...(typeof at === "number" ? { line: at } : at), message };
}

export function warning(code: string, at: Location, message: string): LocatedProblem {
  return { ...error(code, at, message), severity: "warning" };
}

export function byLine(problems: readonly LocatedProblem[]): LocatedProblem[] {
  return [...problems].sort((a, b) => a.line - b.line);
}

/** A problem that stops the reading, because any later ones would be misleading. */
export class FatalProblem extends Error {
  readonly problem: CheckerProblem;
  /** The cause is unknown, and may be a mistake on another line. */
  readonly isSymptom: boolean;

  constructor(code: string, line: number, message: string, { isSymptom = false } = {}) {
    super(message);
    this.isSymptom = isSymptom;
    this.problem = error(code, line, message);
  }
}

export function isError({ severity }: CheckerProblem): boolean {
  return severity === "error";
}
