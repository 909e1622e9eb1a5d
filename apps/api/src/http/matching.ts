import type * as z from "zod";

/** Removes `readonly` and index signatures from a type, and makes optional fields visible to a comparison. */
type Outline<T> = T extends readonly (infer Item)[]
  ? Outline<Item>[]
  : T extends object
    ? { -readonly [Key in keyof T as string extends Key ? never : Key]-?: [Outline<T[Key]>] }
    : T;

type Same<A, B> = [Outline<A>, Outline<B>] extends [Outline<B>, Outline<A>] ? unknown : { differsFrom: B };

/**
 * Checks at compile time that a schema describes exactly the given type.
 * Core's types are not inferred from the schemas, because the published types must not import Zod.
 *
 * @example
 * const inviteSchema = matching<Invite>()(z.object({ code: z.string(), url: z.string(), reachable: z.boolean() }));
 */
export function matching<Type>(): <Schema extends z.ZodType>(
  schema: Schema & Same<z.output<Schema>, Type>,
) => Schema {
  return (schema) => schema;
}
