import { fstatSync, readSync } from "node:fs";
import { open } from "node:fs/promises";
import { DAMAGED_GZIP, unpacked } from "@parlor/core/compute/input";
import { MIB } from "@parlor/core/limits";
import { type Failure, RefusalError, type Result, refuse } from "@parlor/core/result";
import { CommandError, EXIT, errorCode, fileError } from "../failure.ts";
import { note } from "../terminal.ts";
import type { Progress } from "./progress.ts";

const CHUNK_BYTES = MIB;
const END_OF_INPUT = process.platform === "win32" ? "Ctrl-Z, then Enter" : "Ctrl-D";

/**
 * Reads files in order, or standard input if there are none. Each `read` gets the previous result, and the last is
 * returned. With several files, each note or refusal begins with its file's name.
 */
export async function readEach<Reading extends { notes: string[] }>(
  paths: string[],
  progress: Progress,
  read: (
    chunks: AsyncIterable<Uint8Array>,
    earlier: Reading | undefined,
    path: string,
  ) => Promise<Result<Reading>>,
  describe: (failure: Failure, path: string) => string,
): Promise<{ last: Reading; notes: string[] }> {
  if (paths.indexOf("-") !== paths.lastIndexOf("-")) {
    throw new CommandError("Standard input can be read only once.", EXIT.usage);
  }

  let last: Reading | undefined;
  const notes: string[] = [];
  for (const path of paths.length > 0 ? paths : ["-"]) {
    const named = (text: string): string => (paths.length > 1 ? `${nameOf(path)}: ${text}` : text);
    const result = await withSource(path, progress, (chunks) => read(chunks, last, path));
    if (!result.ok) throw new CommandError(named(describe(result.error, path)));

    last = result.value;
    notes.push(...last.notes.map(named));
  }
  return { last: last as Reading, notes };
}

function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Gives `use` the bytes of a file, or of standard input for `-`, unpacked if they are gzip. */
async function withSource<T>(
  path: string,
  progress: Progress,
  use: (chunks: AsyncIterable<Uint8Array>) => Promise<T>,
): Promise<T> {
  const raw = path === "-" ? standardInput(progress) : fileChunks(path, progress);
  try {
    return await use(unpackedFile(raw, nameOf(path)));
  } finally {
    progress.clear();
    // A refusal can come before the end of the input, and the command must not wait for the rest.
    if (path === "-") process.stdin.destroy();
    await raw.return(undefined);
  }
}

async function* fileChunks(path: string, progress: Progress): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    const stats = await file.stat();
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let read = 0; ; ) {
      // A regular file never blocks, so it is read synchronously, which is quicker.
      const bytesRead = stats.isFile() ? readSync(file.fd, buffer) : (await file.read(buffer)).bytesRead;
      if (bytesRead === 0) return;

      read += bytesRead;
      progress.update(read, stats.size);
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

async function* standardInput(progress: Progress): AsyncGenerator<Uint8Array> {
  const stats = fstatSync(0);
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (process.stdin.isTTY) note(`Type or paste the input, then on a new line press ${END_OF_INPUT}.`);

  let read = 0;
  for await (const chunk of process.stdin) {
    read += chunk.length;
    progress.update(read, stats.isFile() ? stats.size : 0);
    yield chunk;
  }
}

async function* unpackedFile(raw: AsyncGenerator<Uint8Array>, name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* unpacked(raw, gunzip);
  } catch (error) {
    if (errorCode(error)?.startsWith("Z_")) refuse(DAMAGED_GZIP);
    throw error instanceof RefusalError ? error : fileError("read", name, error);
  }
}

async function* gunzip(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const packed = source[Symbol.asyncIterator]();
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);

  let size = 0;
  let sizeWithoutPadding = 0;
  async function nextChunk(): Promise<Uint8Array | undefined> {
    const next = await packed.next();
    if (next.done) return undefined;
    const { value } = next;

    const last = value.findLastIndex((byte) => byte !== 0);
    if (last >= 0) sizeWithoutPadding = size + last + 1;
    size += value.length;
    // zlib may still hold a chunk when the next is read into the same buffer.
    return Buffer.from(value);
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let chunk = await nextChunk(); chunk; chunk = await nextChunk()) yield chunk;
  }

  // An error anywhere in the pipeline is thrown to its reader.
  const unpacker = createGunzip({ chunkSize: CHUNK_BYTES });
  yield* pipeline(chunks, unpacker, () => {});

  // Node treats a zero after a member as padding, and silently ignores whatever follows.
  while (await nextChunk());
  if (unpacker.bytesWritten < sizeWithoutPadding) refuse(DAMAGED_GZIP);
}
