export interface Problem {
  severity: "error" | "warning";
  /** Stable, and meant for programs. */
  code: string;
  line: number;
  /** What is wrong, then how to fix it. */
  message: string;
}

export function error(code: string, line: number, message: string): Problem {
  return { severity: "error", code, line, message };
}

export function warning(code: string, line: number, message: string): Problem {
  return { severity: "warning", code, line, message };
}

export function byLine(problems: readonly Problem[]): Problem[] {
  return [...problems].sort((a, b) => a.line - b.line);
}
