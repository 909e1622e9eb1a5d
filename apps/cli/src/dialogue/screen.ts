import type { Choice, Failure, Narration, Prompt, Update, UpdateEvent } from "@parlor/core/engine";
import { printJson } from "../terminal.ts";

/** How a dialogue is shown: as text for people, or as JSON for programs. */
export interface Screen {
  /** Shows an update's events. */
  showUpdate(update: Update): void;
  /** Shows an update's prompt, or that the seat is waiting. */
  ask(update: { prompt: Prompt | null; view: unknown }): void;
  refuse(error: Failure): void;
}

export const jsonScreen: Screen = {
  showUpdate: printJson,
  ask() {},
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
  /** A few words beside the prompt, such as the running score. */
  status?(view: View, prompt: Prompt): string | undefined;
}
