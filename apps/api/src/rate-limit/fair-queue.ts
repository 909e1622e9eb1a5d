import { SLICE_MS } from "../caller.ts";

const MAX_REST_MS = 20;

interface Lane {
  /** The time that its work has taken since it last gave way. */
  usedMs: number;
  waiting: (() => void)[];
}

/** Shares the thread. Once a lane has worked for a slice of time, it rests, and the other lanes go first. */
export class FairQueue {
  readonly #lanes = new Map<string, Lane>();

  /** Runs `work` now or later. `onDone` is told how long it took, even if it throws. */
  run<Value>(name: string, work: () => Value, onDone: (ms: number) => void): Promise<Value> {
    const lane = this.#lanes.get(name) ?? this.#open(name);
    return new Promise((resolve, reject) => {
      function job(): void {
        const start = performance.now();
        try {
          resolve(work());
        } catch (error) {
          reject(error);
        }
        const ms = performance.now() - start;
        lane.usedMs += ms;
        onDone(ms);
      }
      if (lane.usedMs < SLICE_MS) job();
      else lane.waiting.push(job);
    });
  }

  #open(name: string): Lane {
    const lane: Lane = { usedMs: 0, waiting: [] };
    const resume = (): void => {
      lane.usedMs = 0;
      while (lane.usedMs < SLICE_MS && lane.waiting.length > 0) lane.waiting.shift()?.();
      if (lane.usedMs > 0) setImmediate(pause);
      else this.#lanes.delete(name);
    };
    // Another's turn needs several passes of the event loop, so one pass is not a long enough rest.
    const pause = (): void =>
      lane.usedMs < SLICE_MS ? resume() : void setTimeout(resume, Math.min(lane.usedMs, MAX_REST_MS));
    setImmediate(pause);
    this.#lanes.set(name, lane);
    return lane;
  }
}
