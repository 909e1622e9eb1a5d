import type { ErrorCode } from "./error-codes.ts";

/** Why something was refused. `code` is stable and meant for programs; `message` is for people. */
export interface Failure {
  code: ErrorCode;
  message: string;
  /** The line at fault, from 1. */
  line?: number;
  /** The character at fault, from 1. */
  position?: number;
}

/** Expected failures are returned, never thrown. */
export type Result<T> = { ok: true; value: T } | Refusal;

export type Refusal = { ok: false; error: Failure };

export function ok<const T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: ErrorCode, message: string, place?: Pick<Failure, "line" | "position">): Refusal {
  return { ok: false, error: { code, message, ...place } };
}

/** A result's value, where a refusal is an exception. `toError` makes the error that is thrown. */
export function unwrap<T>(
  result: Result<T>,
  toError: (failure: Failure) => Error = ({ message }) => new Error(message),
): T {
  if (result.ok) return result.value;
  throw toError(result.error);
}
