import { clearScreenDown, createInterface, cursorTo, type Interface, moveCursor } from "node:readline";
import { PassThrough } from "node:stream";
import type { Prompt } from "@parlor/core/engine";
import { isQuit, type Lines } from "./lines.ts";

const CTRL_C = "\x03";
const CTRL_D = "\x04";
const LINE_END = /\r\n?|\n/;

/**
 * Lines from a terminal. It stays in raw mode from start to end, so the terminal itself never echoes.
 * Keys wait in a buffer and reach the line editor one line at a time, once their prompt is known. That
 * is what keeps a move that is typed ahead off the screen.
 */
export class Keyboard implements Lines {
  readonly #output: NodeJS.WriteStream = process.stdout.isTTY ? process.stdout : process.stderr;
  #history: string[] = [];
  #keys = "";
  #onKeys: (() => void) | undefined;
  #editing: { editor: Interface; secret: boolean } | undefined;

  constructor() {
    process.stdin.setRawMode(true).setEncoding("utf8");
    process.stdin.on("data", (keys: string) => this.#receive(keys));
    process.stdin.on("end", () => this.#receive(CTRL_D));
    // The picker leaves it paused.
    process.stdin.resume();
  }

  read(prompt: Prompt | null, signal: AbortSignal): Promise<string | null | undefined> {
    return prompt ? this.#edit(prompt.secret === true, signal) : this.#watchForQuit(signal);
  }

  printAbovePrompt(print: () => void): void {
    this.#erase();
    print();
    this.#draw();
  }

  checkpoint(): () => boolean {
    const earlier = this.#keys;
    return () => {
      const wasTyped = this.#keys !== earlier;
      this.#keys = earlier;
      return wasTyped;
    };
  }

  close(): void {
    if (this.#editing) this.#output.write("\n");
    this.#editing = undefined;
    process.stdin.setRawMode(false).pause();
  }

  #receive(keys: string): void {
    if (keys.includes(CTRL_C)) return void process.emit("SIGINT", "SIGINT");
    this.#keys += keys;
    this.#onKeys?.();
  }

  #edit(secret: boolean, signal: AbortSignal): Promise<string | null | undefined> {
    const input = new PassThrough();
    // A secret uses a line editor with no output and no history.
    const memory = secret ? { historySize: 0 } : { output: this.#output, history: this.#history };
    const editor = createInterface({ input, terminal: true, prompt: "> ", ...memory });
    this.#editing = { editor, secret };
    this.#draw();

    return new Promise((resolve) => {
      const finish = (line: string | null | undefined): void => {
        if (this.#editing?.editor !== editor) return;
        if (line === undefined) this.#erase();
        else if (secret || line === null) this.#output.write("\n");

        this.#editing = undefined;
        this.#onKeys = undefined;
        editor.close();
        resolve(line);
      };
      editor.on("line", finish).on("close", () => finish(null));
      editor.on("history", (history) => {
        if (!secret) this.#history = history;
      });
      editor.on("SIGTSTP", () => this.#suspend());
      signal.addEventListener("abort", () => finish(undefined), { once: true });

      this.#onKeys = () => {
        const end = LINE_END.exec(this.#keys);
        const line = end ? `${this.#keys.slice(0, end.index)}\r` : this.#keys;
        this.#keys = end ? this.#keys.slice(end.index + end[0].length) : "";
        if (end) this.#onKeys = undefined;

        // Given several keys at once, Node's editor takes them for a paste and appends them, wherever the
        // cursor is. That is quick for a long strand, and only right for plain text at the end of the line.
        for (const run of line.split(/(\p{Cc})/u)) {
          const isAppending = editor.cursor === editor.line.length && !/^[[O]/.test(run);
          for (const keys of isAppending ? [run] : run) input.write(keys);
        }
      };
      this.#onKeys();
    });
  }

  #watchForQuit(signal: AbortSignal): Promise<string | null | undefined> {
    return new Promise((resolve) => {
      const finish = (line: string | null | undefined): void => {
        if (this.#onKeys === watch) this.#onKeys = undefined;
        resolve(line);
      };
      const watch = (): void => {
        if (this.#keys.includes(CTRL_D)) finish(null);
        else if (this.#keys.split(LINE_END).slice(0, -1).some(isQuit)) finish("quit");
      };

      signal.addEventListener("abort", () => finish(undefined), { once: true });
      this.#onKeys = watch;
      watch();
    });
  }

  #draw(): void {
    if (!this.#editing) return;

    const { editor, secret } = this.#editing;
    if (secret) return void this.#output.write("(hidden) > ");

    // The editor redraws from the top row of its line, so the cursor first moves down by that many rows.
    this.#output.write("\n".repeat(editor.getCursorPos().rows));
    editor.prompt(true);
  }

  #erase(): void {
    if (!this.#editing) return;

    const { editor, secret } = this.#editing;
    moveCursor(this.#output, 0, secret ? 0 : -editor.getCursorPos().rows);
    cursorTo(this.#output, 0);
    clearScreenDown(this.#output);
  }

  /** Handles Ctrl-Z, which raw mode delivers as an ordinary key. */
  #suspend(): void {
    process.stdin.setRawMode(false);
    process.once("SIGCONT", () => {
      process.stdin.setRawMode(true);
      this.#draw();
    });
    process.kill(0, "SIGTSTP");
  }
}
