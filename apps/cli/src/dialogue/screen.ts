import type { Choice, Failure, Narration, Prompt, Update, UpdateEvent } from "@parlor/core/engine";
import { printJson } from "../terminal.ts";

/** How a dialogue is shown: as text for people, or as JSON for programs. */
export interface Screen {
  /** Shows an update's events. */
  showUpdate(update: Update): void;
  /** Shows an update's prompt, or that the seat is waiting. */
  ask(update: { prompt: Prompt | null } & Pick<Update, "view" | "scene">): void;
  /** Says whose screen follows, when several players share one. */
  announce(text: string): void;
  refuse(error: Failure): void;
}

export const jsonScreen: Screen = {
  showUpdate: printJson,
  ask() {},
  announce() {},
  refuse: (error) => printJson({ error }),
};

/** What the terminal adds to a program's own words. */
export interface Styling<View = unknown, TNarration extends Narration = Narration> {
  /** An event as it is shown. `text` is its own text, made safe and with its marks styled. */
  event?(event: UpdateEvent<TNarration>, text: string, width: number): string;
  /** A few words beside a choice. */
  choice?(choice: Choice, view: View): string | undefined;
  /** Text to print after the game has ended. `renamed` is the name that a teacher gave the player, if any. */
  closing?(view: View, renamed?: string): string | undefined;
  /** The outcome in words, for a program that does not tell its own. */
  ending?(update: Update): string;
  /** How many seats there are, where that is known to be more than two. */
  seats?(): number | undefined;
  /** A few words beside the prompt, such as the running score. */
  status?(view: View, prompt: Prompt): string | undefined;
}
