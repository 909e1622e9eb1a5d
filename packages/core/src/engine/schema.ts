/** A schema from `field`, or from any library that follows Standard Schema: Zod, Valibot, ArkType. */
export interface StandardSchema<Value = unknown> {
  readonly "~standard": {
    readonly validate: (data: unknown) => Validated<Value> | Promise<Validated<Value>>;
  };
}

/** A schema from `field` that is made of others. */
export interface CompositeSchema<Value = unknown> extends StandardSchema<Value> {
  parts?: readonly StandardSchema[];
}

/** A value with the defaults that its schema added. Nothing else that the schema changed or dropped is taken over. */
export function withDefaults<Value>(value: Value, parsed: unknown): Value {
  if (value === undefined) return parsed as Value;
  if (value === parsed || !value || !parsed || typeof value !== "object" || typeof parsed !== "object")
    return value;
  const changes = Object.entries(parsed)
    .map(([key, field]) => [key, withDefaults(value[key as keyof Value], field)] as const)
    .filter(([key, field]) => field !== value[key as keyof Value]);
  return changes.length === 0
    ? value
    : (Object.assign(Array.isArray(value) ? [...value] : { ...value }, Object.fromEntries(changes)) as Value);
}

type Validated<Value> = { value: Value; issues?: undefined } | { issues: readonly { message: string }[] };

/** The form of schema that the engine uses for options and stored events. */
export interface Schema<Value> {
  safeParse(data: unknown): Parsed<Value>;
}

export type Parsed<Value> = { success: true; data: Value } | { success: false; error: { issues: Issue[] } };

export interface Issue {
  code?: string | undefined;
  path: PropertyKey[];
  message: string;
}

/** A schema for an object, with a schema for each of its fields. */
export interface ObjectSchema<Value, Field = Schema<unknown>> extends Schema<Value> {
  shape: Readonly<Record<string, Field>>;
}

/** Makes optional each field that may be undefined. */
export type WithOptional<Values> = {
  [Name in keyof Values as undefined extends Values[Name] ? never : Name]: Values[Name];
} & { [Name in keyof Values as undefined extends Values[Name] ? Name : never]?: Values[Name] };

export function invalid(message: string, code?: string, path: PropertyKey[] = []): Parsed<never> {
  return { success: false, error: { issues: [{ code, path, message }] } };
}

export function fromStandard<Value>(schema: StandardSchema<Value>): Schema<Value> {
  return {
    safeParse(data) {
      const result = schema["~standard"].validate(data);
      if (result instanceof Promise) {
        result.catch(() => {});
        return invalid("its schema threw, or is asynchronous");
      }
      return result.issues ? invalid(result.issues[0]?.message ?? "") : { success: true, data: result.value };
    },
  };
}

/** Checks the fields that `shape` names, in its order, and drops any others. */
export function objectSchema<Value, Field extends Schema<unknown>>(
  shape: Readonly<Record<string, Field>>,
): ObjectSchema<Value, Field> {
  const fields = Object.entries(shape);
  return {
    shape,
    safeParse(data) {
      if (typeof data !== "object" || data === null) return invalid("must be an object");

      const values: Record<string, unknown> = {};
      for (const [name, field] of fields) {
        const parsed = field.safeParse((data as Record<string, unknown>)[name]);
        if (!parsed.success) {
          const [issue] = parsed.error.issues;
          return invalid(issue?.message ?? "", issue?.code, [name]);
        }
        if (parsed.data !== undefined) values[name] = parsed.data;
      }
      return { success: true, data: values as Value };
    },
  };
}
