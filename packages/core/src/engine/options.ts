import { overLimit } from "../limits.ts";
import { fail, ok, type Result } from "../result.ts";
import { isInteger } from "../text/integer.ts";
import { quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";
import type { OptionJsonSchema } from "./option-kinds.ts";
import type { Program } from "./program.ts";

export interface OptionsJsonSchema {
  properties: Record<string, OptionJsonSchema>;
  [keyword: string]: unknown;
}

/** Checks a session's options, and names the one at fault. */
export function parseOptions<Options>(program: Program<Options>, options: unknown): Result<Options> {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    return fail("invalid_options", "The options must be an object.");
  }

  const names = Object.keys(program.options.shape);
  const unknownName = Object.keys(options).find((name) => !names.includes(name));
  if (unknownName !== undefined) {
    const known = names.length > 0 ? `It takes ${listed(names, "and")}.` : "It takes none.";
    return fail("invalid_options", `${program.id} has no option ${quote(unknownName)}. ${known}`);
  }

  const parsed = program.options.safeParse(options);
  if (parsed.success) return ok(parsed.data);

  const [issue] = parsed.error.issues;
  const message = `The option ${issue?.path.join(".")} ${issue?.message}.`;
  return issue?.code === "too_big" ? overLimit(message) : fail("invalid_options", message);
}

/** Reads options from flags or a query, where every value is text. Other names are left out. */
export function optionsFromText(
  { properties }: OptionsJsonSchema,
  texts: Readonly<Record<string, string | undefined>>,
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(properties)) {
    const text = texts[name];
    if (text !== undefined) options[name] = fromText(option, text);
  }
  return options;
}

function fromText({ type, enum: values, items }: OptionJsonSchema, text: string): unknown {
  if (type === "integer") return isInteger(text.trim()) ? Number(text) : text;
  if (type === "array") return text.split(",").flatMap((word) => spelledAs(items?.enum ?? [], word) || []);
  return values ? spelledAs(values, text) : text;
}

/** The value that a word names in any letter case, or the word itself if there is none. */
function spelledAs(values: readonly string[], text: string): string {
  const word = text.trim();
  return values.find((value) => value.toLowerCase() === word.toLowerCase()) ?? word;
}

/** A program's options as JSON Schema: the source of the API's listing and the terminal's flags. */
export function optionsJsonSchema(program: Program): OptionsJsonSchema {
  const properties = Object.entries(program.options.shape).map(([name, option]) => [name, option.jsonSchema]);
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
}
