import { LIMITS } from "@parlor/core/engine";
import { isQuit, type Lines } from "./lines.ts";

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
