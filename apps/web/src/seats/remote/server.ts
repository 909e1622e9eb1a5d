import { type Client, createClient } from "@parlor/client";
import type { ErrorCode, Failure } from "@parlor/core/engine";
import { useEffect } from "preact/hooks";
import { address } from "../../shell/addresses.ts";

const PAUSE_MILLISECONDS = 3_000;

/** The server that this page came from. On a static host there is none. */
export const server: Client = createClient(location.origin + address(""));

export const NO_SERVER =
  "This needs a Parlor server, and none answers. Check your connection. Games on one device play without it.";

const IN_PLAIN_WORDS: Partial<Record<ErrorCode, string>> = {
  unreachable: NO_SERVER,
  class_closed: "The class was closed when you tried to join. Try again once your teacher has opened it.",
};

/** Rewords a failure to join for someone who may not know that there is a server. */
export function failureMessage({ code, message }: Failure): string {
  return IN_PLAIN_WORDS[code] ?? message;
}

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
