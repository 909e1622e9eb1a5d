import { getSystemErrorMap } from "node:util";
import type { Failure } from "@parlor/core/engine";

export const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Ends the command with a message on standard error. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.failure) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Pass this to `unwrap` where a refusal means that the command line was wrong. */
export function usageError({ message }: Failure): CommandError {
  return new CommandError(message, EXIT.usage);
}

const SYSTEM_ERRORS: Record<string, string> = {
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full",
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** An error's cause in plain words, without Node's codes and call names. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);

  const { code = "", errno = 0 } = error as NodeJS.ErrnoException;
  return SYSTEM_ERRORS[code] ?? getSystemErrorMap().get(errno)?.[1] ?? error.message;
}

/** As in "Cannot read notes.txt: no such file or directory." */
export function fileError(action: "read" | "write", path: string, cause: unknown): CommandError {
  return new CommandError(`Cannot ${action} ${path}: ${errorMessage(cause)}.`);
}
