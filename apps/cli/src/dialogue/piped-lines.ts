import { createInterface } from "node:readline";
import { isQuit, type Lines } from "./lines.ts";

/** Lines from a pipe or a file, in one queue: `readline.question` would lose those that arrive early. */
export function pipedLines(): Lines {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const queue = reader[Symbol.asyncIterator]();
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

    interject: (print) => print(),

    close() {
      reader.close();
      process.stdin.destroy();
    },
  };
}
