import type { Prompt } from "@parlor/core/engine";

/** Where a dialogue's answers come from: a keyboard or a pipe. */
export interface Lines {
  /**
   * The answer to a prompt, or null once input has ended. With no prompt, only `quit` is taken, and any
   * other line keeps for later. If the signal fires first, the result is undefined and no line is lost.
   */
  read(prompt: Prompt | null, signal: AbortSignal): Promise<string | null | undefined>;
  /** Runs something that prints, without disturbing a line that is being typed. */
  printAbovePrompt(print: () => void): void;
  /** Returns a function that forgets what is typed from now on, and says whether there was any. A pipe has none. */
  checkpoint?(): () => boolean;
  close(): void;
}

export function isQuit(line: string): boolean {
  return line.trim().toLowerCase() === "quit";
}
