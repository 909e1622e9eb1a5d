// A calculation on files or text, which runs the same in the page and in a worker.
import { unpacked } from "@parlor/core/compute/input";
import { fail, ok, type Refusal, type Result } from "@parlor/core/result";

/** Called with the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

export type Calculation<Settings, Value> = (
  files: File[],
  settings: Settings,
  onProgress: OnProgress,
) => Promise<Value>;

export type WorkerMessage<Value> = { progress: number } | { result: Result<Value> };

const SLICE_BYTES = 1 << 20;

/** One of the files being read in order. */
export interface Source {
  /** Its bytes, unpacked if they are gzip. */
  chunks: AsyncIterable<Uint8Array>;
  /** Among several files, puts its name before a note. */
  named(text: string): string;
}

export function sourcesOf(files: File[], onProgress: OnProgress): Source[] {
  return files.map((file, index) => ({
    chunks: unpacked(slicesOf(file, (share) => onProgress((index + share) / files.length))),
    named: (text) => (files.length > 1 ? `${file.name}: ${text}` : text),
  }));
}

export function refusalIn({ named }: Source, { error }: Refusal): Refusal {
  return { ok: false, error: { ...error, message: named(error.message) } };
}

export async function* slicesOf(file: Blob, onProgress?: OnProgress): AsyncGenerator<Uint8Array> {
  for (let read = 0; read < file.size; read += SLICE_BYTES) {
    onProgress?.(read / file.size);
    yield new Uint8Array(await file.slice(read, read + SLICE_BYTES).arrayBuffer());
  }
}

export async function calculate<Settings, Value>(
  calculation: Calculation<Settings, Value>,
  ...given: Parameters<Calculation<Settings, Value>>
): Promise<Result<Value>> {
  try {
    return ok(await calculation(...given));
  } catch (error) {
    return fail("unreadable_file", describeFailure(error));
  }
}

function describeFailure(error: unknown): string {
  if (typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError) {
    return "This needs WebAssembly, which this browser lacks or has turned off. Try a newer browser.";
  }
  return "The file could not be read. It may have changed, or be too large for this browser. Try opening it again.";
}

/** Call this in a worker, to run a calculation for each message from the page. */
export function serve<Settings, Value>(calculation: Calculation<Settings, Value>): void {
  const tell = (message: WorkerMessage<Value>): void => postMessage(message);

  addEventListener("message", async ({ data }: MessageEvent<{ files: File[]; settings: Settings }>) => {
    tell({
      result: await calculate(calculation, data.files, data.settings, (progress) => tell({ progress })),
    });
  });
}
