import {
  fromStandard,
  invalid,
  objectSchema,
  type Schema,
  type StandardSchema,
  type WithOptional,
} from "./schema.ts";

/** Something that happened. Events are stored for good, so they hold no prose. */
export interface StoredEvent {
  type: string;
}

/** A schema for each field of an event. */
export type Fields = Readonly<Record<string, StandardSchema>>;

/** A program's events: the fields of each, under its type. */
export type Events = Readonly<Record<string, Fields>>;

export type ValuesOf<Declared extends Fields> = WithOptional<{
  -readonly [Name in keyof Declared]: Declared[Name] extends StandardSchema<infer Value> ? Value : never;
}>;

/**
 * The union of the events declared.
 *
 * @example
 * const events = { welcomed: {}, guessed: { guess: field.integer() } };
 * type Event = EventOf<typeof events>; // { type: "welcomed" } | { type: "guessed", guess: number }
 */
export type EventOf<Declared extends Events> = {
  [Type in keyof Declared & string]: { type: Type } & ValuesOf<Declared[Type]>;
}[keyof Declared & string];

/** The events that the engine writes for every program. No program may use these types. */
export type EngineEvent = { type: "helped"; topic: string } | { type: "quit" };

export function isEngineEvent(event: StoredEvent): event is EngineEvent {
  return event.type === "helped" || event.type === "quit";
}

export function fieldsSchema<Declared extends Fields>(fields: Declared): Schema<ValuesOf<Declared>> {
  const shape = Object.entries(fields).map(([name, field]) => [name, fromStandard(field)] as const);
  return objectSchema(Object.fromEntries(shape));
}

export interface EventSchema extends Schema<StoredEvent> {
  /** The events as they were declared. */
  fields: Events;
}

export function eventSchema(events: Events = {}): EventSchema {
  const schemas = new Map<unknown, Schema<object>>();
  for (const [type, fields] of Object.entries(events)) schemas.set(type, fieldsSchema(fields));

  return {
    fields: events,
    safeParse(data) {
      const { type } = data as StoredEvent;
      const parsed = schemas.get(type)?.safeParse(data) ?? invalid("is not declared", undefined, ["type"]);
      return parsed.success ? { success: true, data: { type, ...parsed.data } } : parsed;
    },
  };
}
