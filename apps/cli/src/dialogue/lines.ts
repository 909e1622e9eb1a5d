import { type Prompt, pick } from "@parlor/core/authoring";
import type { Screen } from "./screen.ts";

const YES = { value: "yes", label: "Yes", key: "y" };
const NO = { value: "no", label: "No", key: "n" };

/** Asks a yes-or-no question between games. The end of input counts as no. */
export async function confirm(text: string, lines: Lines, screen: Screen): Promise<boolean> {
  const prompt: Prompt = { name: "confirm", kind: "choice", text, choices: [YES, NO] };
  for (;;) {
    screen.ask({ prompt, view: null });
    const line = await lines.read(prompt, new AbortController().signal);
    if (typeof line !== "string" || isQuit(line)) return false;

    const choice = pick([YES, NO], line.trim());
    if (choice) return choice === YES;
    screen.refuse({ code: "invalid_choice", message: "Type y or n." });
  }
}

/** Where a dialogue's answers come from: a keyboard or a pipe. */
export interface Lines {
  /**
   * Reads the answer to a prompt, or null once input has ended. With no prompt, only `quit` is read, and other
   * lines are kept for later. If the signal fires first, the result is undefined and no line is lost.
   */
  read(prompt: Prompt | null, signal: AbortSignal): Promise<string | null | undefined>;
  /** Runs something that prints, without disturbing a line that is being typed. */
  printAbovePrompt(print: () => void): void;
  /** Returns a function that discards everything typed after this call, and says whether there was anything. */
  checkpoint?(): () => boolean;
  close(): void;
}

export function isQuit(line: string): boolean {
  return line.trim().toLowerCase() === "quit";
}
