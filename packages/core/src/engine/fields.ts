// Schemas for the fields of events, so that a simple program needs no schema library of its own.
import * as z from "zod/mini";
import type { ValuesOf } from "./events.ts";
import type { StandardSchema } from "./schema.ts";

/** A schema made here. Only these can go inside `list`, `nullable` and `object`. */
export interface Field<Value> extends StandardSchema<Value> {
  readonly _zod: unknown;
}

/** A whole number, from `min` to `max` if they are given. */
export function integer(
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): Field<number> {
  return z.int().check(z.minimum(min), z.maximum(max));
}

/** A finite number. */
export function number(): Field<number> {
  return z.number();
}

export function text(): Field<string> {
  return z.string();
}

export function boolean(): Field<boolean> {
  return z.boolean();
}

/** @example field.oneOf("low", "high", "right") */
export function oneOf<const Value extends string | number>(...values: Value[]): Field<Value> {
  return z.literal(values);
}

/** @example field.list(field.integer()) */
export function list<Value>(item: Field<Value>): Field<Value[]> {
  return z.array(item as z.ZodMiniType<Value>);
}

export function nullable<Value>(value: Field<Value>): Field<Value | null> {
  return z.nullable(value as z.ZodMiniType<Value>);
}

/** @example field.object({ x: field.integer(), y: field.integer() }) */
export function object<Shape extends Record<string, Field<unknown>>>(shape: Shape): Field<ValuesOf<Shape>> {
  return z.object(shape as z.core.$ZodLooseShape) as Field<ValuesOf<Shape>>;
}
