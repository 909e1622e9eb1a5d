import type { Failure, Narration, Result, Seat, Update, UpdateEvent } from "@parlor/core/engine";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** What is known only of a game that runs in this page. */
export interface LocalOrigin {
  seed: string;
  /** The save file's text. */
  save(): string;
  /** Goes to a new game with the same options. */
  startAgain(): void;
}

/** A seat's latest update, as screens use it. */
export interface Game<View = unknown, Told extends Narration = Narration>
  extends Omit<Update<View, Told>, "view" | "more"> {
  view: View;
  /** Every event so far. */
  events: UpdateEvent<Told>[];
  /** Why the latest answer was not taken, until another is sent. */
  refusal: Failure | null;
  /** An answer is on its way. */
  isSending: boolean;
  /** Absent when the game is on a server. */
  local: LocalOrigin | undefined;
  /** For buttons: answers the prompt on screen, so a second press can never answer the next one. */
  choose(text: string): Promise<Result<unknown>>;
  /** For keys: answers whatever is asked once earlier answers are in, so a fast typist loses nothing. */
  type(text: string): Promise<Result<unknown>>;
}

/** The engine's own words for this are about prompt ids, which a player never sees. */
const MOVED_ON: Failure = {
  code: "stale_prompt",
  message: "The game had already moved on, so that answer was not counted.",
};

/** Follows a seat. Undefined until its history has arrived. */
export function useGame(seat: Seat, local: LocalOrigin | undefined): Game | undefined {
  const [update, setUpdate] = useState<Update>();
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const [isSending, setSending] = useState(false);
  const latestPrompt = useRef<number | undefined>(undefined);
  const sending = useRef<Promise<unknown>>(Promise.resolve());

  useLayoutEffect(() => {
    let events: UpdateEvent[] = [];
    return seat.subscribe((next) => {
      events = events.concat(next.events);
      if (next.more) return;

      latestPrompt.current = next.prompt?.id;
      setUpdate({ ...next, events });
    });
  }, [seat]);

  function send(text: string, prompt: () => number | undefined): Promise<Result<unknown>> {
    const sent = sending.current.then(async () => {
      setRefusal(null);
      setSending(true);
      const result = await seat.send(text, prompt());
      setSending(false);
      if (!result.ok) setRefusal(result.error.code === MOVED_ON.code ? MOVED_ON : result.error);
      return result;
    });
    sending.current = sent;
    return sent;
  }

  return (
    update && {
      ...update,
      refusal,
      isSending,
      local,
      choose: (text) => send(text, () => update.prompt?.id),
      type: (text) => send(text, () => latestPrompt.current),
    }
  );
}
