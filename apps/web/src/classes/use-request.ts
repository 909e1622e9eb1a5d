import type { Failure, Result } from "@parlor/core/engine";
import { useRef, useState } from "preact/hooks";
import { useServerReturn } from "../seats/remote/use-server-return.ts";

const UNCONFIRMED =
  "The server has not confirmed this, and it may still take effect. This page will show when it answers.";

interface Request {
  /** Makes the request, unless it is under way. */
  run<Value>(request: () => Promise<Result<Value>>, onDone: (value: Value) => unknown): Promise<void>;
  isBusy: boolean;
  /** Why the latest try failed. If the server was unreachable, this clears when it returns. */
  problem: string | undefined;
}

/** The state of one of a teacher's requests. `unreachableMessage` is shown if the server does not answer. */
export function useRequest(unreachableMessage = UNCONFIRMED): Request {
  const [failure, setFailure] = useState<Failure>();
  const [isBusy, setBusy] = useState(false);
  const isRunning = useRef(false);
  const isUnreachable = failure?.code === "unreachable";
  useServerReturn(isUnreachable, () => setFailure(undefined));

  return {
    isBusy,
    problem: isUnreachable ? unreachableMessage : failure?.message,

    async run(request, onDone) {
      if (isRunning.current) return;
      isRunning.current = true;
      setBusy(true);
      setFailure(undefined);

      try {
        const result = await request();
        if (result.ok) await onDone(result.value);
        else setFailure(result.error);
      } finally {
        isRunning.current = false;
        setBusy(false);
      }
    },
  };
}
