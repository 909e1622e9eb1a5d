import type { Result } from "../result.ts";
import type { EventSchema, StoredEvent } from "./events.ts";
import type { MarkedText } from "./marks.ts";
import type { Option } from "./option-kinds.ts";
import type { Random } from "./random.ts";
import type { Scene } from "./scene.ts";
import type { ObjectSchema, Schema } from "./schema.ts";
import type { Narration, Outcome, Prompt } from "./update.ts";

/** A program's entry in lists. */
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
 * The eight parts that every program has, and its help. Every function is pure: no clock, no I/O, no `Math.random`.
 * `Setup` is what a session starts from and its save keeps: the options, unless the program has a `setup` step.
 */
interface RequiredRules<Setup, State, Event, View, TNarration> {
  initial(setup: NoInfer<Setup>): State;
  /** The events of turn 0. There must be at least one. */
  start(state: NoInfer<State>, random: Random): readonly Event[];
  /** Turns a seat's trimmed text into one or more events, or refuses it. The seat always has a prompt. */
  decide(
    state: NoInfer<State>,
    input: { seat: number; text: string },
    random: Random,
  ): Result<readonly Event[]>;
  /** The next state. It cannot fail, and never changes the state that it is given. */
  evolve(state: NoInfer<State>, event: Event): NoInfer<State>;
  /** What a seat is asked, or null while it waits. */
  prompt(state: NoInfer<State>, seat: number): Prompt | null;
  /** The state as one seat may see it. List the fields to show, so that secrets stay out. */
  view(state: NoInfer<State>, seat: number): View;
  /** Null until the end. */
  outcome(state: NoInfer<State>): Outcome | null;
  /** An event as one seat may see it, or null to hide it from that seat. */
  describe(event: Event, seat: number, setup: NoInfer<Setup>): TNarration | null;
  /** The reply to `help`, by topic. The topic is the prompt's name, unless `helpTopic` picks another. */
  help: Readonly<Record<string, string | MarkedText>>;
}

/** The hooks that a program may leave out. */
interface OptionalRules<Setup, State, Event, View> {
  /** How many seats there are: one by default, and eight at most. */
  seats?(setup: NoInfer<Setup>): number;
  /** A grid and some facts, for front ends to draw. */
  scene?(view: NoInfer<View>): Scene;
  /** The events that end the program when a seat quits. Without this, the outcome is `{ result: "quit" }`. */
  quit?(state: NoInfer<State>, seat: number): readonly Event[];
  /** Whether an event could have come next. Anyone can edit a save file, so each of its events is checked. */
  allows?(state: NoInfer<State>, event: Event): boolean;
  /** Converts an event that an earlier `version` stored to its present shape. */
  upgrade?(event: StoredEvent & Record<string, unknown>, version: number): StoredEvent;
  /** Converts an earlier `version`'s options, or the result of its `setup`, to their present shape. */
  upgradeOptions?(options: Record<string, unknown>, version: number): object;
  helpTopic?(state: NoInfer<State>): string | undefined;
  /** A few words for lists of saved games, such as "7 points". */
  progress?(view: NoInfer<View>): string;
  /** A second chance after a loss, which front ends offer as a new session from this setup. */
  retry?(state: NoInfer<State>): { label: string; setup: NoInfer<Setup> } | null;
  /** The setup for "Start again", if it differs from this session's. */
  restartFrom?(setup: NoInfer<Setup>, state: NoInfer<State>): NoInfer<Setup>;
}

/** How a program plays. */
export interface Rules<Setup, State, Event extends StoredEvent, View, TNarration extends Narration>
  extends RequiredRules<Setup, State, Event, View, TNarration>,
    OptionalRules<Setup, State, Event, View> {}

/** A program as the engine and its callers see it. The types of its state and stored events are hidden. */
export interface Program<Options = unknown, View = unknown, TNarration extends Narration = Narration>
  extends About,
    Rules<unknown, unknown, StoredEvent, View, TNarration> {
  version: number;
  options: ObjectSchema<Options, Option>;
  events: EventSchema;
  setup?: { schema: Schema<unknown>; from(options: Options): Result<unknown> } | undefined;
}
