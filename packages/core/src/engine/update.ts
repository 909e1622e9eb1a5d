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
}

/** An event as one seat sees it: text for people, beside its data. */
export interface Narration {
  type: string;
  text: string;
  [field: string]: unknown;
}

export interface UpdateEvent extends Narration {
  turn: number;
}

export interface Outcome {
  result: string;
  [field: string]: unknown;
}

/** All that a front end learns about a session, made for one seat. */
export interface Update<View = unknown> {
  program: string;
  seat: number;
  /** The last turn included. */
  turn: number;
  events: UpdateEvent[];
  /** Null only on a page of history that is not the last. */
  view: View | null;
  /** Null while waiting for the other seat, and at the end. `id` counts this seat's accepted inputs. */
  prompt: (Prompt & { id: number }) | null;
  /** Null until the end. */
  outcome: Outcome | null;
  /** Set on a page of history that is not the last. */
  more?: true;
}
