import type { Result } from "../result.ts";
import type { Random } from "./random.ts";
import type { OptionsSchema, Schema } from "./schema.ts";
import type { Narration, Outcome, Prompt } from "./update.ts";

/** Something that happened. Facts are stored for good, so they hold no prose. */
export interface Fact {
  type: string;
}

/**
 * A program, as its author writes it. Every function is pure.
 *
 * `Setup` is what a session is started from, and what its save keeps. It is the options themselves,
 * unless the program has a `setup` step.
 */
export interface Rules<Options, State, Event extends Fact, View, Setup = Options> {
  id: string;
  /** Stored in saves. Raise it when events gain a shape that older releases cannot read. */
  version: number;
  options: OptionsSchema<Options>;
  events: Schema<Event>;
  /** Work done once, before play, such as parsing a file. */
  setup?: { schema: Schema<Setup>; from(options: Options): Result<Setup> };
  /** One, unless given. */
  seats?(setup: Setup): number;

  initial(setup: Setup): State;
  /** The opening events, which are turn 0. */
  start(state: State, random: Random): Event[];
  /** Turns a seat's trimmed text into events, or refuses it. Only called when that seat has a prompt. */
  decide(state: State, input: { seat: number; text: string }, random: Random): Result<Event[]>;
  /** Events that end the program. Without this, quitting gives the outcome `{ result: "quit" }`. */
  quit?(state: State, seat: number): Event[];
  /** The next state. It cannot fail, and never changes the state that it is given. */
  evolve(state: State, event: Event): State;
  /** Whether an event could have come next. Saves are shared files, so each of their events is checked. */
  allows?(state: State, event: Event): boolean;

  /** What a seat is asked, or null while it waits. At a prompt called `name`, "help" and "quit" are names. */
  prompt(state: State, seat: number): Prompt | null;
  /** The reply to `help`, by topic. The topic is the prompt's name, unless `helpTopic` picks another. */
  help: Readonly<Record<string, string>>;
  helpTopic?(state: State): string | undefined;
  view(state: State, seat: number): View;
  outcome(state: State): Outcome | null;
  /** An event as one seat may see it, or null to hide it from that seat. */
  describe(event: Event, seat: number, setup: Setup): Narration | null;
}

/** A program as the engine and its callers see it: only its options and its view keep their types. */
export type Program<Options = unknown, View = unknown> = Rules<Options, unknown, Fact, View, unknown>;

/**
 * Checks a program's parts against each other, and hides its private types.
 *
 * @example
 * export const guess = defineProgram<Options, State, Event, View>({ id: "guess", version: 1, ... });
 */
export function defineProgram<Options, State, Event extends Fact, View, Setup = Options>(
  rules: Rules<Options, State, Event, View, Setup>,
): Program<Options, View> {
  return rules;
}
