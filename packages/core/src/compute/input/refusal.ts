// A reader finds damage deep inside its loops. It throws from there, and its entry point returns a `Result`.
import type { ErrorCode } from "../../error-codes.ts";
import { type Failure, fail, ok, type Refusal, type Result } from "../../result.ts";
import { grouped } from "../../text/wording.ts";

/** How a front end names an option in advice: `decimalComma` is `--decimal-comma` in a terminal. */
export type OptionName = (option: string, value?: string) => string;

class Refused extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function refuse({ error }: Refusal): never {
  throw new Refused(error);
}

export function refuseLine(line: number, code: ErrorCode, message: string): never {
  refuse(fail(code, `Line ${grouped(line)}: ${message}`, { line }));
}

/** Runs a reader. Faults of the source or the destination, such as a full disk, are still thrown. */
export async function attempt<T>(read: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await read());
  } catch (error) {
    if (error instanceof Refused) return { ok: false, error: error.failure };
    throw error;
  }
}
