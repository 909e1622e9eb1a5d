import type { ErrorCode } from "./error-codes.ts";

/** Why something was refused. `code` is stable and meant for programs; `message` is for people. */
export interface Failure {
  code: ErrorCode;
  message: string;
  /** The line at fault, from 1. */
  line?: number;
  /** The character at fault, from 1. */
  position?: number;
  /** The ways to go on, if the input can be read in more than one way. They make the refusal a question. */
  choices?: OptionChoice[];
}

/** One answer to a question. Merge its `options` into those of the request, and send that again. */
export interface OptionChoice {
  label: string;
  options: Record<string, string | boolean | string[]>;
}

/** The return type of a function that can be refused, such as for bad input. */
export type Result<T> = { ok: true; value: T } | Refusal;

export type Refusal = { ok: false; error: Failure };

export function ok<const T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: ErrorCode, message: string, details?: Omit<Failure, "code" | "message">): Refusal {
  return { ok: false, error: { code, message, ...details } };
}

/** A refusal as an exception, for code that is too deep in a call to return it. */
export class RefusalError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function refuse({ error }: Refusal): never {
  throw new RefusalError(error);
}

/** Returns a result's value, or throws its failure: as a `RefusalError`, unless `toError` makes another error. */
export function unwrap<T>(result: Result<T>, toError?: (failure: Failure) => Error): T {
  if (result.ok) return result.value;
  throw toError?.(result.error) ?? new RefusalError(result.error);
}

/** Turns a thrown `RefusalError` back into a result. Any other error, such as a full disk, is still thrown. */
export async function catchRefusal<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof RefusalError) return { ok: false, error: error.failure };
    throw error;
  }
}
