import { useEffect } from "preact/hooks";
import { server } from "./server.ts";

const PAUSE_MILLISECONDS = 3_000;

/** Polls an unreachable server where there is no stream, and calls back when it answers. */
export function useServerReturn(isUnreachable: boolean, onReturn: () => void): void {
  useEffect(() => {
    if (!isUnreachable) return;

    let isWanted = true;
    let timer = setTimeout(ask, PAUSE_MILLISECONDS);

    async function ask(): Promise<void> {
      const isBack = !document.hidden && (await server.programs()).ok;
      if (isWanted && isBack) onReturn();
      else if (isWanted) timer = setTimeout(ask, PAUSE_MILLISECONDS);
    }

    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isUnreachable]);
}
