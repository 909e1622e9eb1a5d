import { fail, type Result } from "@parlor/core/result";
import { useEffect, useState } from "preact/hooks";
import { type Job, runJob, type WorkerMessage } from "./job.ts";

/** Typed text up to this length is worked out sooner than a worker could start. */
const MOST_IN_PAGE = 20_000;

const NO_WORKER = fail(
  "internal_error",
  "The calculator could not start. Check the connection, and reload the page.",
);

export interface Work<Value> {
  result?: Result<Value> | undefined;
  /** From 0 to 1, while a worker is busy. */
  progress?: number;
}

/** Runs a job whenever its input or options change. Files and long texts go to a worker, which a change stops. */
export function useJob<Options, Value>(
  job: Job<Options, Value>,
  startWorker: () => Worker,
  input: File | string,
  options: Options,
): Work<Value> {
  const [work, setWork] = useState<Work<Value>>({});

  useEffect(() => {
    if (typeof input === "string" && input.trim() === "") return setWork({});
    const file = typeof input === "string" ? new Blob([input]) : input;

    if (typeof input === "string" && input.length <= MOST_IN_PAGE) {
      let isWanted = true;
      void runJob(job, file, options, () => {}).then((result) => isWanted && setWork({ result }));
      return () => {
        isWanted = false;
      };
    }

    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Value>>) => setWork(data);
    worker.onerror = () => setWork({ result: NO_WORKER });
    worker.postMessage({ file, options });
    setWork({ progress: 0 });
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [input, JSON.stringify(options)]);

  return work;
}
