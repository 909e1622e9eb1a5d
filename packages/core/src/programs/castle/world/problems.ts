export interface CheckerProblem {
  severity: "error" | "warning";
  /** Stable, and meant for programs. */
  code: string;
  line: number;
  /** What is wrong, then how to fix it. */
  message: string;
}

export function error(code: string, line: number, message: string): CheckerProblem {
  return { severity: "error", code, line, message };
}

export function warning(code: string, line: number, message: string): CheckerProblem {
  return { severity: "warning", code, line, message };
}

export function byLine(problems: readonly CheckerProblem[]): CheckerProblem[] {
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
