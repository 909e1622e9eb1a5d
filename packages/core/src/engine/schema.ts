/** The part of a Zod schema that the engine uses. Naming it keeps Zod out of the published types. */
export interface Schema<T> {
  safeParse(data: unknown): { success: true; data: T } | { success: false; error: { issues: Issue[] } };
}

export interface Issue {
  code?: string;
  path: PropertyKey[];
  message: string;
}

/** A Zod object, with one field for each option. */
export interface OptionsSchema<T> extends Schema<T> {
  shape: Record<string, Schema<unknown>>;
}
