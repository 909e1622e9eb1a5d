import * as z from "zod/mini";
import { overLimit } from "../limits.ts";
import { fail, ok, type Result } from "../result.ts";
import { isInteger } from "../text/integer.ts";
import { quote } from "../text/printable.ts";
import { grouped, listed } from "../text/wording.ts";
import type { Program } from "./program.ts";

// Each message below follows the option's name, as in "length must be …".

export function integerOption(description: string, least: number, most: number): z.ZodMiniNumber {
  const error = `must be a whole number from ${least} to ${grouped(most)}`;
  return z.int(error).check(z.minimum(least, error), z.maximum(most, error), z.describe(description));
}

export function textOption(description: string): z.ZodMiniString<string> {
  return z.string("must be text").check(z.describe(description));
}

/** Text that a terminal reads from the file named by the flag. */
export function fileOption(description: string, contentMediaType: string): z.ZodMiniString<string> {
  return z.string("must be a file's text").check(z.meta({ description, contentMediaType }));
}

export function choiceOption<const Value extends string>(
  description: string,
  values: readonly Value[],
): z.ZodMiniEnum<{ [Key in Value]: Key }> {
  return z.enum(values, `must be ${listed(values, "or")}`).check(z.describe(description));
}

/** Checks a session's options, and names the one at fault. */
export function parseOptions<Options>(program: Program<Options>, options: unknown): Result<Options> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    return fail("invalid_options", "The options must be an object.");
  }

  const names = Object.keys(program.options.shape);
  const stranger = Object.keys(options).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    const known = names.length > 0 ? `It takes ${listed(names, "and")}.` : "It takes none.";
    return fail("invalid_options", `${program.id} has no option ${quote(stranger)}. ${known}`);
  }

  const parsed = program.options.safeParse(options);
  if (parsed.success) return ok(parsed.data);

  const [issue] = parsed.error.issues;
  const message = `The option ${issue?.path.join(".")} ${issue?.message}.`;
  return issue?.code === "too_big" ? overLimit(message) : fail("invalid_options", message);
}

/** Reads options from flags or a query, where every value is text. Other names are left out. */
export function optionsFromText(
  program: Program,
  texts: Readonly<Record<string, string | undefined>>,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(program.options.shape)) {
    const text = texts[name];
    if (text === undefined) continue;

    const word = text.trim().toLowerCase();
    if (schema.safeParse(text).success) options[name] = text;
    else options[name] = isInteger(word) ? Number(word) : word;
  }
  return options;
}
