import type { Result } from "../result.ts";
import { type EventOf, type Events, eventSchema } from "./events.ts";
import type { Option } from "./option-kinds.ts";
import type { About, Program, Rules } from "./program.ts";
import { fromStandard, objectSchema, type StandardSchema, type WithOptional } from "./schema.ts";
import type { Narration } from "./update.ts";

type Options = Readonly<Record<string, Option>>;

/** The values of the options declared, with their defaults filled in. */
export type OptionsOf<Declared extends Options> = WithOptional<{
  -readonly [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
}>;

/** A whole program, as its author writes it. */
export interface Definition<
  O extends Options,
  E extends Events,
  Setup,
  State,
  View,
  TNarration extends Narration,
> extends Omit<About, "kind" | "summary">,
    Partial<Pick<About, "kind" | "summary">>,
    Rules<Setup, State, EventOf<E>, View, TNarration> {
  /** 1, unless given. Raise it when an event changes shape, and convert the old shape in `upgrade`. */
  version?: number;
  options?: O;
  events: E;
  /** Work done once, before play, such as parsing a file. `schema` checks its result in a save. */
  setup?: { schema: StandardSchema<Setup>; from(options: NoInfer<OptionsOf<O>>): Result<NoInfer<Setup>> };
}

/**
 * Makes a program. Its types are inferred from `options`, `events` and `initial`, so put those first.
 *
 * @example
 * export default defineProgram({
 *   id: "count",
 *   title: "Count",
 *   events: { counted: {} },
 *   initial: () => 0,
 *   start: () => [{ type: "counted" }],
 *   decide: () => ok([{ type: "counted" }]),
 *   evolve: (count) => count + 1,
 *   prompt: () => ({ name: "more", kind: "text", text: "Press Enter" }),
 *   help: { more: "Count to three." },
 *   view: (count) => ({ count }),
 *   outcome: (count) => (count < 3 ? null : { result: "ended" }),
 *   describe: ({ type }) => ({ type, text: "One more." }),
 * });
 */
export function defineProgram<
  E extends Events,
  State,
  View,
  const TNarration extends Narration,
  O extends Options = Record<never, Option>,
  Setup = OptionsOf<O>,
>(definition: Definition<O, E, Setup, State, View, TNarration>): Program<OptionsOf<O>, View, TNarration> {
  const { kind = "game", summary = "", version = 1, options = {}, events, setup } = definition;
  return {
    ...definition,
    kind,
    summary,
    version,
    options: objectSchema(options),
    events: eventSchema(events),
    setup: setup && { ...setup, schema: fromStandard(setup.schema) },
  };
}
