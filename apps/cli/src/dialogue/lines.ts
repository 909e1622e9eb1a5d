import { type Prompt, pick } from "@parlor/core/authoring";
import { LIMITS } from "@parlor/core/engine";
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

/** Lines from a pipe or a file, in one queue, so that none that arrives early is lost. */
export function pipedLines(): Lines {
  const queue = splitLines(process.stdin.setEncoding("utf8"));
  let head: Promise<IteratorResult<string>> | undefined;

  return {
    read(prompt, signal) {
      head ??= queue.next();
      const peeked = head;

      return new Promise((resolve, reject) => {
        signal.addEventListener("abort", () => resolve(undefined), { once: true });
        peeked.then(({ done, value }) => {
          if (done) return resolve(null);
          if (signal.aborted || !(prompt || isQuit(value))) return;

          head = undefined;
          resolve(value);
        }, reject);
      });
    },

    printAbovePrompt: (print) => print(),

    close() {
      process.stdin.destroy();
    },
  };
}

/** Not `readline`, which from Node 24 also ends a line at U+2028, and so makes two answers of one. */
async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  let endedWithReturn = false;
  for await (const chunk of chunks) {
    // A CRLF may be cut between two chunks.
    const lines: string[] = chunk.slice(endedWithReturn && chunk[0] === "\n" ? 1 : 0).split(/\r\n|\r|\n/);
    endedWithReturn = chunk.endsWith("\r");
    lines[0] = unfinished + lines[0];
    // A line this long will be refused, so the rest of it need not be kept.
    unfinished = (lines.pop() ?? "").slice(0, LIMITS.inputBytes + 1);
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}
