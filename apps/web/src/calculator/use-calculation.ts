import { fail, type Result } from "@parlor/core/result";
import { useEffect, useState } from "preact/hooks";
import { type Calculation, calculate, type WorkerMessage } from "./calculation.ts";

/** Text up to this length is calculated in the page, which is quicker than starting a worker. */
const MAX_IN_PAGE = 20_000;

const NO_WORKER = fail(
  "internal_error",
  "The calculator could not start. Check the connection, and reload the page.",
);

export interface Work<Value> {
  result?: Result<Value> | undefined;
  /** From 0 to 1, while a worker is busy. */
  progress?: number;
}

/** Calculates whenever the input or settings change. Files and long texts go to a worker, which a change stops. */
export function useCalculation<Settings, Value>(
  calculation: Calculation<Settings, Value>,
  startWorker: () => Worker,
  input: File[] | string,
  settings: Settings,
): Work<Value> {
  const [work, setWork] = useState<Work<Value>>({});

  useEffect(() => {
    if (typeof input === "string" && input.trim() === "") return setWork({});
    const files = typeof input === "string" ? [new File([input], "")] : input;

    if (typeof input === "string" && input.length <= MAX_IN_PAGE) {
      let isWanted = true;
      void calculate(calculation, files, settings, () => {}).then(
        (result) => isWanted && setWork({ result }),
      );
      return () => {
        isWanted = false;
      };
    }

    const worker = startWorker();
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Value>>) => setWork(data);
    worker.onerror = () => setWork({ result: NO_WORKER });
    worker.postMessage({ files, settings });
    setWork({ progress: 0 });
    return () => {
      worker.onmessage = null;
      worker.terminate();
    };
  }, [input, JSON.stringify(settings)]);

  return work;
}
