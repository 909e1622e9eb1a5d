// A calculation on a file, which runs the same in the page and in a worker.
import { fail, type Result } from "@parlor/core/result";
import { DamagedGzip, gunzip, isGzip } from "./gunzip.ts";

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export type Job<Options, Value> = (file: Blob, options: Options, onProgress: OnProgress) => Promise<Value>;

export type WorkerMessage<Value> = { progress: number } | { result: Result<Value> };

const SLICE_BYTES = 1 << 20;

/** A file's bytes, unpacked if they are gzip. */
export async function* chunksOf(file: Blob, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  const slices = slicesOf(file, onProgress);
  yield* (await isGzip(file)) ? gunzip(slices) : slices;
}

async function* slicesOf(file: Blob, onProgress: OnProgress): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for (let read = 0; read < file.size; read += SLICE_BYTES) {
    onProgress(read / file.size);
    yield new Uint8Array(await file.slice(read, read + SLICE_BYTES).arrayBuffer());
  }
}

export async function runJob<Options, Value>(
  job: Job<Options, Value>,
  file: Blob,
  options: Options,
  onProgress: OnProgress,
): Promise<Result<Value>> {
  try {
    return { ok: true, value: await job(file, options, onProgress) };
  } catch (error) {
    const message =
      error instanceof DamagedGzip
        ? "This gzip file is cut short or damaged. Download it again, or unpack it first."
        : "The file could not be read. It may have changed, or be too large for this browser. Try opening it again.";
    return fail("unreadable_file", message);
  }
}

/** Makes the worker that calls this do a job for the page. */
export function serveJob<Options, Value>(job: Job<Options, Value>): void {
  const tell = (message: WorkerMessage<Value>): void => postMessage(message);

  addEventListener("message", async ({ data }: MessageEvent<{ file: Blob; options: Options }>) => {
    tell({ result: await runJob(job, data.file, data.options, (progress) => tell({ progress })) });
  });
}
