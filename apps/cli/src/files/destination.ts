import { closeSync, openSync, writeFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { setImmediate } from "node:timers/promises";
import { printableLines } from "@parlor/core/text";
import { EXIT, fileError } from "../failure.ts";
import { AtomicFile } from "./atomic-file.ts";

type Write = (bytes: Uint8Array) => Promise<void>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Gives `use` a way to write to a file, or to standard output for `-`. If `use` throws, no file appears. */
export async function withDestination<T>(path: string, use: (write: Write) => Promise<T>): Promise<T> {
  if (path === "-") return use(standardOutput());

  function writing<Value>(step: () => Value): Value {
    try {
      return step();
    } catch (error) {
      throw fileError("write", path, error);
    }
  }

  const existing = await stat(path).catch(() => undefined);
  // A device or a pipe cannot be replaced, and a folder is refused by opening it.
  if (existing && !existing.isFile()) {
    const device = writing(() => openSync(path, "w"));
    const write = await writerFor(path, async (bytes) => writing(() => writeFileSync(device, bytes)));
    return use(write).finally(() => closeSync(device));
  }

  const file = writing(() => new AtomicFile(path, existing?.mode));
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    file.discard();
    if (signal === "SIGINT") process.exit(EXIT.interrupted);
    process.kill(process.pid, signal);
  };

  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    // A signal is handled only when the event loop runs.
    const write: Write = (bytes) => setImmediate(writing(() => file.write(bytes)));
    const result = await use(await writerFor(path, write));
    writing(() => file.commit());
    return result;
  } finally {
    file.discard();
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
