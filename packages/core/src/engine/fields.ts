// Schemas for the fields of events, so that a simple program needs no schema library. They are not made
// with Zod, which would add a tenth to the terminal's start-up and 8 kB to the quiz's page.

import { type Fields, fieldsSchema, type ValuesOf } from "./events.ts";
import { type CompositeSchema, fromStandard, type StandardSchema, withDefaults } from "./schema.ts";

/** A whole number, from `min` to `max` if they are given. */
export function integer(min: number = -Infinity, max: number = Infinity): StandardSchema<number> {
  return accepting(
    "a whole number in its range",
    (value) => Number.isSafeInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

/** A finite number. */
export function number(): StandardSchema<number> {
  return accepting("a number", Number.isFinite);
}

/** @example field.text((word) => /^[a-z]+$/.test(word)) */
export function text(isValid: (text: string) => boolean = () => true): StandardSchema<string> {
  return accepting("valid text", (value) => typeof value === "string" && isValid(value));
}

export function boolean(): StandardSchema<boolean> {
  return accepting("true or false", (value) => typeof value === "boolean");
}

/** @example field.oneOf("low", "high", "right") */
export function oneOf<const Value extends string | number>(...values: Value[]): StandardSchema<Value> {
  return accepting(values.join(" or "), (value) => values.includes(value as Value));
}

/** @example field.list(field.integer()) */
export function list<Value>(item: StandardSchema<Value>): StandardSchema<Value[]> {
  const { safeParse } = fromStandard(item);
  return composite("a list of valid items", [item], (value) => {
    const parsed = Array.isArray(value) ? value.map(safeParse) : undefined;
    return parsed?.every((each) => each.success) ? parsed.map(({ data }) => data) : undefined;
  });
}

export function nullable<Value>(schema: StandardSchema<Value>): StandardSchema<Value | null> {
  return or(null, schema);
}

/** A field that may be left out. */
export function optional<Value>(schema: StandardSchema<Value>): StandardSchema<Value | undefined> {
  return or(undefined, schema);
}

/** @example field.object({ x: field.integer(), y: field.integer() }) */
export function object<Shape extends Fields>(shape: Shape): StandardSchema<ValuesOf<Shape>> {
  const { safeParse } = fieldsSchema(shape);
  return composite("an object with valid fields", Object.values(shape), (value) => {
    const parsed = safeParse(value);
    return parsed.success ? parsed.data : undefined;
  });
}

/** `parse` gives undefined for a value that does not fit. */
function composite<Value>(
  expected: string,
  parts: StandardSchema[],
  parse: (value: unknown) => unknown,
): CompositeSchema<Value> {
  const issues = [{ message: `expected ${expected}` }];
  function validate(value: unknown): { value: Value } | { issues: typeof issues } {
    const parsed = parse(value);
    return parsed === undefined ? { issues } : { value: withDefaults(value as Value, parsed) };
  }
  return { parts, "~standard": { validate } };
}

function or<Blank, Value>(blank: Blank, schema: StandardSchema<Value>): CompositeSchema<Value | Blank> {
  return {
    parts: [schema],
    "~standard": {
      validate: (value) => (value === blank ? { value: blank } : schema["~standard"].validate(value)),
    },
  };
}

function accepting<Value>(expected: string, accepts: (value: unknown) => boolean): StandardSchema<Value> {
  const issues = [{ message: `expected ${expected}` }];
  return { "~standard": { validate: (value) => (accepts(value) ? { value: value as Value } : { issues }) } };
}
