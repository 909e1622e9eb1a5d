import { LIMITS } from "@parlor/core/engine";
import { decodeText } from "@parlor/core/text/decode";
import type { Verdict } from "./check.worker.ts";

export interface CheckedWorld extends Verdict {
  text: string;
}

/** Reads a world file, and checks it off the main thread. */
export async function checkFile(file: File): Promise<CheckedWorld> {
  // This is well past the largest world, so a huge file is refused by the checker, and at once.
  const { text } = decodeText(new Uint8Array(await file.slice(0, LIMITS.requestBytes).arrayBuffer()));
  const worker = new Worker(new URL("./check.worker.ts", import.meta.url), { type: "module" });

  return new Promise<CheckedWorld>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Verdict>) => resolve({ ...data, text });
    worker.onerror = reject;
    worker.postMessage(text);
  }).finally(() => worker.terminate());
}
