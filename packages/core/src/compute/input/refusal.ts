import type { ErrorCode } from "../../error-codes.ts";
import { fail, type OptionChoice, refuse } from "../../result.ts";
import { grouped } from "../../text/wording.ts";

/** Refuses a line of the input. With `choices`, the refusal is a question. */
export function refuseLine(
  line: number,
  code: ErrorCode,
  message: string,
  choices: OptionChoice[] = [],
): never {
  refuse(fail(code, `Line ${grouped(line)}: ${message}`, { line, ...(choices.length > 0 && { choices }) }));
}
