import type { Failure, Prompt, Update } from "@parlor/core/engine";
import { printJson } from "../terminal.ts";

/** How a dialogue is shown: as text for people, or as JSON for programs. */
export interface Screen {
  /** Shows an update's events. */
  tell(update: Update): void;
  /** Shows an update's prompt, or that the seat is waiting. */
  ask(update: { prompt: Prompt | null; view: unknown }): void;
  refuse(error: Failure): void;
}

export const jsonScreen: Screen = {
  tell: printJson,
  ask() {},
  refuse: (error) => printJson({ error }),
};
