import { grouped, listed } from "../text/wording.ts";
import { invalid, type Parsed, type Schema } from "./schema.ts";

export interface OptionJsonSchema {
  type: "integer" | "string" | "array";
  description: string;
  default?: unknown;
  enum?: readonly string[];
  items?: { type: "string"; enum?: readonly string[] | undefined };
  /** Set where the value is a file's text. */
  contentMediaType?: string;
  [keyword: string]: unknown;
}

export interface Option<Value = unknown> extends Schema<Value> {
  jsonSchema: OptionJsonSchema;
}

interface IntegerSettings<Default> {
  min: number;
  max: number;
  default?: Default;
  /** A further rule. It returns what is wrong, such as "must be odd", or undefined. */
  check?(value: number): string | undefined;
}

/** @example integerOption("The largest number", { min: 2, max: 1000, default: 100 }) */
export function integerOption<Default extends number | undefined = undefined>(
  description: string,
  { min, max, default: fallback, check }: IntegerSettings<Default>,
): Option<number | NoInfer<Default>> {
  const range = `must be a whole number from ${min} to ${grouped(max)}`;
  return option({ type: "integer", minimum: min, maximum: max, description, default: fallback }, (value) => {
    if (typeof value !== "number" || !Number.isInteger(value) || value < min) return invalid(range);
    if (value > max) return invalid(range, "too_big");

    const reason = check?.(value);
    return reason ? invalid(reason) : undefined;
  });
}

/** @example textOption("The player's name") */
export function textOption<Default extends string | undefined = undefined>(
  description: string,
  settings: { default?: Default } = {},
): Option<string | NoInfer<Default>> {
  return option({ type: "string", description, default: settings.default }, checkText);
}

/**
 * Text that a terminal reads from the file named by the flag.
 *
 * @example fileOption("A list of words to guess", "text/plain")
 */
export function fileOption(description: string, contentMediaType: string): Option<string | undefined> {
  return option({ type: "string", description, contentMediaType }, checkText);
}

/** @example choiceOption("Who wins", ["last", "other"], { default: "last" }) */
export function choiceOption<const Value extends string, Default extends Value | undefined = undefined>(
  description: string,
  values: readonly Value[],
  settings: { default?: Default } = {},
): Option<Value | NoInfer<Default>> {
  return option({ type: "string", enum: values, description, default: settings.default }, (value) =>
    values.includes(value as Value) ? undefined : invalid(`must be ${listed(values, "or")}`),
  );
}

/**
 * A list of words: `a,b` in a flag or a query, and an array in JSON. With `values`, it is one or more of them.
 *
 * @example listOption("The suits to deal", { values: ["hearts", "spades"], max: 2 })
 */
export function listOption<const Value extends string = string>(
  description: string,
  { values, max }: { values?: readonly Value[]; max: number },
): Option<NoInfer<Value>[] | undefined> {
  const minItems = values ? 1 : 0;
  const reason = values ? `must list one or more of ${listed(values, "and")}` : "must be a list of words";
  const isItem = (item: unknown): boolean => values?.includes(item as Value) ?? typeof item === "string";

  return option(
    { type: "array", items: { type: "string", enum: values }, minItems, maxItems: max, description },
    (value) => {
      if (!Array.isArray(value) || value.length < minItems || !value.every(isItem)) return invalid(reason);
      return value.length > max ? invalid(`is limited to ${grouped(max)} items`, "too_big") : undefined;
    },
  );
}

function option<Value>(
  jsonSchema: OptionJsonSchema,
  findFault: (value: unknown) => Parsed<never> | undefined,
): Option<Value> {
  return {
    jsonSchema,
    safeParse: (value = jsonSchema.default) =>
      (value !== undefined && findFault(value)) || { success: true, data: value as Value },
  };
}

function checkText(value: unknown): Parsed<never> | undefined {
  return typeof value === "string" ? undefined : invalid("must be text");
}
