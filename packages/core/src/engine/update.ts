import type { MarkedText } from "./marks.ts";
import type { Scene } from "./scene.ts";

export const PROMPT_KINDS = ["text", "integer", "decimal", "strand", "choice"] as const;

export interface Choice {
  /** What a button or a bot sends. */
  value: string;
  label: string;
  /** A shorter thing to type, where the value is long. */
  key?: string;
}

export interface Prompt {
  name: string;
  kind: (typeof PROMPT_KINDS)[number];
  text: string;
  choices?: readonly Choice[];
  /** Asks the front end not to show the answer. */
  secret?: boolean;
  /** Any text is an answer, as for a name, so `help` and `quit` are not commands here. */
  verbatim?: boolean;
}

/** An event as one seat sees it: text for people, beside its data. */
export interface Narration extends MarkedText {
  type: string;
  [field: string]: unknown;
}

/** The narration of one type of event, with its data. */
export type NarrationOf<Type extends string, Data = unknown> = Narration & { type: Type } & Data;

/** The narrations that the engine makes for every program. */
export type EngineNarration = NarrationOf<"helped"> | NarrationOf<"quit">;

/** A narration in an update. Where the program's types are known, `type` tells which it is. */
export type UpdateEvent<TNarration extends Narration = Narration> = (TNarration | EngineNarration) & {
  turn: number;
};

export interface Outcome {
  result: string;
  [field: string]: unknown;
}

/** Everything that a front end learns about a session, for one seat. */
export interface Update<View = unknown, TNarration extends Narration = Narration> {
  program: string;
  seat: number;
  /** The last turn included. */
  turn: number;
  events: UpdateEvent<TNarration>[];
  /** Null only on a page of history that is not the last. */
  view: View | null;
  /** Only for a program that has one, and wherever there is a view. */
  scene?: Scene;
  /** Null while waiting for another seat, and at the end. `id` counts this seat's accepted inputs. */
  prompt: (Prompt & { id: number }) | null;
  /** Null until the end. */
  outcome: Outcome | null;
  /** Set on a page of history that is not the last. */
  more?: true;
}
