import type { Result } from "@parlor/core/engine";
import { useRef, useState } from "preact/hooks";
import { explain } from "../seats/remote/server.ts";

interface Requests {
  /** Makes a request, unless one is under way: a double tap counts once. */
  run<Value>(request: () => Promise<Result<Value>>, onDone: (value: Value) => unknown): Promise<void>;
  /** Why the latest one failed. */
  trouble: string | undefined;
}

export function useRequest(): Requests {
  const [trouble, setTrouble] = useState<string>();
  const isBusy = useRef(false);

  return {
    trouble,

    async run(request, onDone) {
      if (isBusy.current) return;
      isBusy.current = true;
      setTrouble(undefined);

      const result = await request();
      if (result.ok) await onDone(result.value);
      else setTrouble(explain(result.error));
      isBusy.current = false;
    },
  };
}
