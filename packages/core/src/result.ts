/** Why something was refused. `code` is stable and meant for programs; `message` is for people. */
export interface Failure {
  code: string;
  message: string;
  /** The line at fault, from 1. */
  line?: number;
  /** The character at fault, from 1. */
  position?: number;
}

/** Expected failures are returned, never thrown. */
export type Result<T> = { ok: true; value: T } | Refusal;

export type Refusal = { ok: false; error: Failure };

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: string, message: string, place?: Pick<Failure, "line" | "position">): Refusal {
  return { ok: false, error: { code, message, ...place } };
}
