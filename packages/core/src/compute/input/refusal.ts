import type { ErrorCode } from "../../error-codes.ts";
import { fail, refuse } from "../../result.ts";
import { grouped } from "../../text/wording.ts";

/** Gives an option's name for use in advice: `decimalComma` is `--decimal-comma` in a terminal. */
export type OptionName = (option: string, value?: string) => string;

export function refuseLine(line: number, code: ErrorCode, message: string): never {
  refuse(fail(code, `Line ${grouped(line)}: ${message}`, { line }));
}
