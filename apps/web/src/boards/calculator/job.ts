// A calculation on a file, which runs the same in the page and in a worker.
import { fail, type Result } from "@parlor/core/result.ts";

/** Hears how much of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export type Job<Options, Value> = (file: Blob, options: Options, onProgress: OnProgress) => Promise<Value>;

export type WorkerMessage<Value> = { progress: number } | { result: Result<Value> };

const SLICE_BYTES = 1 << 20;

class DamagedGzip extends Error {}

/** A file's bytes, unpacked if they are gzip. */
export async function* chunksOf(file: Blob, onProgress: OnProgress): AsyncGenerator<Uint8Array> {
  let read = 0;
  const slices = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(controller) {
      if (read >= file.size) return controller.close();

      onProgress(read / file.size);
      controller.enqueue(new Uint8Array(await file.slice(read, read + SLICE_BYTES).arrayBuffer()));
      read += SLICE_BYTES;
    },
  });

  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  const reader = (isGzip ? slices.pipeThrough(new DecompressionStream("gzip")) : slices).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } catch (error) {
    throw isGzip ? new DamagedGzip() : error;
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
        ? "This gzip file is cut short, damaged, or in several parts, which a browser cannot unpack. Unpack it first, or use the parlor command."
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
