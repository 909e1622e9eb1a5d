import type { Prompt } from "@parlor/core/engine";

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
