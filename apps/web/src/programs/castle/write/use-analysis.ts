import type { Survey, SurveyedRoom } from "@parlor/core/programs/castle/authoring";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Plan } from "../layout.ts";
import type { SurveyReply, SurveyRequest } from "./analysis.worker.ts";

/** The pause in typing after which the text is checked. */
const PAUSE_MILLISECONDS = 300;

/** A worker that has been busy for so long is replaced, so that it does not hold up a newer text. */
const PATIENCE_MILLISECONDS = 3000;

export interface Surveyed {
  /** The latest survey, with the text that it is of. */
  checked?: { text: string; survey: Survey };
  /** The latest map that could be drawn. It outlasts a mistake that hides the layout. */
  map?: { rooms: SurveyedRoom[]; plan: Plan };
  hasFailed?: boolean;
}

/** Checks a text off the main thread, as it changes. */
export function useSurvey({ text, encoding }: SurveyRequest): Surveyed {
  const [surveyed, setSurveyed] = useState<Surveyed>({});
  const running = useRef<{ worker: Worker; askedAt: number[] }>(undefined);

  function stop(): void {
    running.current?.worker.terminate();
    running.current = undefined;
  }

  function startWorker(): NonNullable<typeof running.current> {
    const worker = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" });
    const askedAt: number[] = [];

    worker.onmessage = ({ data: { text, survey, plan, isLast } }: MessageEvent<SurveyReply>) => {
      if (!isLast) return setSurveyed(({ map }) => ({ ...(map && { map }), checked: { text, survey } }));

      askedAt.shift();
      const { rooms } = survey;
      if (rooms && plan) setSurveyed((before) => ({ ...before, map: { rooms, plan } }));
    };
    worker.onerror = () => {
      stop();
      setSurveyed((before) => ({ ...before, hasFailed: true }));
    };
    return { worker, askedAt };
  }

  function ask(): void {
    const [oldest = Date.now()] = running.current?.askedAt ?? [];
    if (Date.now() - oldest > PATIENCE_MILLISECONDS) stop();

    running.current ??= startWorker();
    running.current.askedAt.push(Date.now());
    running.current.worker.postMessage({ text, encoding } satisfies SurveyRequest);
  }

  useEffect(() => {
    const timer = setTimeout(ask, running.current ? PAUSE_MILLISECONDS : 0);
    return () => clearTimeout(timer);
  }, [text, encoding]);
  useEffect(() => stop, []);

  return surveyed;
}
