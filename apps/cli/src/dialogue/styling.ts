import type { Choice, Narration, Prompt, UpdateEvent } from "@parlor/core/engine";

/** What the terminal adds to a program's own words. */
export interface Styling<View = unknown, Told extends Narration = Narration> {
  /** An event as it is shown. `text` is its own text, made safe and with its marks styled. */
  event?(event: UpdateEvent<Told>, text: string, width: number): string;
  /** A few words beside a choice. */
  choice?(choice: Choice, view: View): string | undefined;
  /** A last word, once the game has ended. */
  closing?(view: View): string | undefined;
  /** A few words beside the prompt, such as the running score. */
  status?(view: View, prompt: Prompt): string | undefined;
}
