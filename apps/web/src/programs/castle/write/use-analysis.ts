import type { AnalysedRoom, WorldAnalysis } from "@parlor/core/programs/castle/authoring";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MapLayout } from "../layout.ts";
import type { AnalysisReply, AnalysisRequest } from "./analysis.worker.ts";

/** The pause in typing after which the text is checked. */
const PAUSE_MILLISECONDS = 300;

/** A worker that has been busy for so long is replaced, so that it does not hold up a newer text. */
const BUSY_LIMIT_MILLISECONDS = 3000;

export interface AnalysisState {
  /** The latest analysis, and the text that was analysed. */
  checked?: { text: string; analysis: WorldAnalysis };
  /** The latest map that could be drawn. It is kept while a mistake prevents a new one. */
  map?: { rooms: AnalysedRoom[]; plan: MapLayout };
  hasFailed?: boolean;
}

/** Checks a text off the main thread, as it changes. */
export function useAnalysis({ text, encoding }: AnalysisRequest): AnalysisState {
  const [state, setState] = useState<AnalysisState>({});
  const running = useRef<{ worker: Worker; askedAt: number[] }>(undefined);

  function stop(): void {
    running.current?.worker.terminate();
    running.current = undefined;
  }

  function startWorker(): NonNullable<typeof running.current> {
    const worker = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" });
    const askedAt: number[] = [];

    worker.onmessage = ({ data: { text, analysis, plan, isLast } }: MessageEvent<AnalysisReply>) => {
      if (!isLast) return setState(({ map }) => ({ ...(map && { map }), checked: { text, analysis } }));

      askedAt.shift();
      const { rooms } = analysis;
      if (rooms && plan) setState((before) => ({ ...before, map: { rooms, plan } }));
    };
    worker.onerror = () => {
      stop();
      setState((before) => ({ ...before, hasFailed: true }));
    };
    return { worker, askedAt };
  }

  function ask(): void {
    const [oldest = Date.now()] = running.current?.askedAt ?? [];
    if (Date.now() - oldest > BUSY_LIMIT_MILLISECONDS) stop();

    running.current ??= startWorker();
    running.current.askedAt.push(Date.now());
    running.current.worker.postMessage({ text, encoding } satisfies AnalysisRequest);
  }

  useEffect(() => {
    const timer = setTimeout(ask, running.current ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [text, encoding]);
  useEffect(() => stop, []);

  return state;
}
