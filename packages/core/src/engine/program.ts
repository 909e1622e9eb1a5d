import type { Result } from "../result.ts";
import type { EventSchema, StoredEvent } from "./events.ts";
import type { MarkedText } from "./marks.ts";
import type { Option } from "./option-kinds.ts";
import type { Random } from "./random.ts";
import type { ObjectSchema, Schema } from "./schema.ts";
import type { Narration, Outcome, Prompt } from "./update.ts";

/** What lists of programs show. */
export interface About {
  /** Lower-case letters, digits and hyphens. It is stored in saves, so it must never change. */
  id: string;
  title: string;
  summary: string;
  /** A game saves itself in a terminal, and a calculator does not. */
  kind: "game" | "calculator";
  /** Ways to start, offered to someone who picks the program from a list and so gives no options. */
  presets?: {
    question: string;
    offers: readonly { label: string; hint: string; options: Readonly<Record<string, string>> }[];
  };
}

/**
 * How a program plays. Every function is pure: no clock, no I/O, no `Math.random`.
 *
 * `Setup` is what a session is started from, and what its save keeps. It is the options themselves,
 * unless the program has a `setup` step.
 */
export interface Rules<Setup, State, Event extends StoredEvent, View, TNarration extends Narration> {
  /** One, unless given. Two is the most. */
  seats?(setup: NoInfer<Setup>): number;

  initial(setup: NoInfer<Setup>): State;
  /** The opening events, which are turn 0. There must be at least one. */
  start(state: NoInfer<State>, random: Random): readonly Event[];
  /** Turns a seat's trimmed text into one or more events, or refuses it. The seat always has a prompt. */
  decide(
    state: NoInfer<State>,
    input: { seat: number; text: string },
    random: Random,
  ): Result<readonly Event[]>;
  /** Events that end the program. Without this, quitting gives the outcome `{ result: "quit" }`. */
  quit?(state: NoInfer<State>, seat: number): readonly Event[];
  /** The next state. It cannot fail, and never changes the state that it is given. */
  evolve(state: NoInfer<State>, event: Event): NoInfer<State>;
  /** Whether an event could have come next. Saves are shared files, so each of their events is checked. */
  allows?(state: NoInfer<State>, event: Event): boolean;
  /** Gives an event that was stored by an earlier `version` its present shape. */
  upgrade?(event: StoredEvent & Record<string, unknown>, version: number): StoredEvent;
  /** Does the same for its options, or for the result of its `setup`. */
  upgradeOptions?(options: Record<string, unknown>, version: number): object;

  /** What a seat is asked, or null while it waits. */
  prompt(state: NoInfer<State>, seat: number): Prompt | null;
  /** The reply to `help`, by topic. The topic is the prompt's name, unless `helpTopic` picks another. */
  help: Readonly<Record<string, string | MarkedText>>;
  helpTopic?(state: NoInfer<State>): string | undefined;
  /** The state as one seat may see it. Name what to show, and secrets stay in. */
  view(state: NoInfer<State>, seat: number): View;
  /** A few words on how a game stands, for lists of saved games: "7 points". */
  progress?(view: NoInfer<View>): string;
  /** Null until the end. */
  outcome(state: NoInfer<State>): Outcome | null;
  /** Once a game is lost: a second chance, which front ends offer as a new session from this setup. */
  retry?(state: NoInfer<State>): { label: string; setup: NoInfer<Setup> } | null;
  /** What "Start again" starts from, where that is not this session's setup as it stands. */
  restartFrom?(setup: NoInfer<Setup>, state: NoInfer<State>): NoInfer<Setup>;
  /** An event as one seat may see it, or null to hide it from that seat. */
  describe(event: Event, seat: number, setup: NoInfer<Setup>): TNarration | null;
}

/** A program as the engine and its callers see it. Its state and its stored events are its own affair. */
export interface Program<Options = unknown, View = unknown, TNarration extends Narration = Narration>
  extends About,
    Rules<unknown, unknown, StoredEvent, View, TNarration> {
  version: number;
  options: ObjectSchema<Options, Option>;
  events: EventSchema;
  setup?: { schema: Schema<unknown>; from(options: Options): Result<unknown> } | undefined;
}
