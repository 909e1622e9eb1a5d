import { getSystemErrorMap } from "node:util";
import { type Result, unwrap as unwrapResult } from "@parlor/core/engine";

export const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Ends the command with a message on standard error. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.failure) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** A result's value. A refusal ends the command. */
export function unwrap<T>(result: Result<T>, exitCode: number = EXIT.failure): T {
  return unwrapResult(result, ({ message }) => new CommandError(message, exitCode));
}

const SYSTEM_ERRORS: Record<string, string> = {
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error's cause in plain words, without Node's codes and call names. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);

  const { code = "", errno = 0 } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** As in "Cannot read notes.txt: no such file or directory." */
export function fileError(action: "read" | "write", path: string, cause: unknown): CommandError {
  return new CommandError(`Cannot ${action} ${path}: ${explain(cause)}.`);
}
