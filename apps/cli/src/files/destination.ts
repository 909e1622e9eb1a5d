import { rmSync } from "node:fs";
import { type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { printableLines } from "@parlor/core/text";
import { EXIT, fileError } from "../failure.ts";

type Write = (bytes: Uint8Array) => Promise<void>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Gives `use` a way to write to a file, or to standard output for `-`. If `use` throws, no file appears. */
export async function withDestination<T>(path: string, use: (write: Write) => Promise<T>): Promise<T> {
  if (path === "-") return use(standardOutput());

  const writing = <Value>(step: Promise<Value>): Promise<Value> =>
    step.catch((error) => Promise.reject(fileError("write", path, error)));

  async function fill(file: FileHandle): Promise<T> {
    try {
      return await use(await writerFor(path, (bytes) => writing(file.writeFile(bytes))));
    } finally {
      await writing(file.close());
    }
  }

  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe cannot be replaced, and a folder is refused by opening it.
  if (existing && !existing.isFile()) return fill(await writing(open(path, "w")));

  const target = existing ? await writing(realpath(path)) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    discard();
    if (signal === "SIGINT") process.exit(EXIT.interrupted);
    process.kill(process.pid, signal);
  };

  const file = await writing(open(draft, "wx", existing?.mode));
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    const result = await fill(file);
    await writing(rename(draft, target));
    return result;
  } finally {
    discard();
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

/** Compresses the output if its name ends in `.gz`. Each write is a separate gzip member, as in bgzip. */
async function writerFor(path: string, write: Write): Promise<Write> {
  if (!/\.gz$/i.test(path)) return write;

  const { gzipSync } = await import("node:zlib");
  return (bytes) => write(gzipSync(bytes));
}

function standardOutput(): Write {
  const decoder = new TextDecoder();
  return (bytes) =>
    new Promise((resolve) => {
      // A header may hold escape sequences, which a terminal would obey. Write errors are reported in main.ts.
      const data = process.stdout.isTTY ? printableLines(decoder.decode(bytes, { stream: true })) : bytes;
      process.stdout.write(data, () => resolve());
    });
}
