import type { Prompt, Seat } from "@parlor/core/engine";
import { useMemo, useState } from "preact/hooks";
import { shownAnswer } from "../../../dialogue/shown-answer.ts";
import type { GameRecord } from "../../../storage/database.ts";
import { updateSeat } from "../seat-records.ts";

/** Wraps a seat so that the player's accepted answers are kept in this browser, unless they are secret. */
export function useOwnAnswers(
  seat: Seat,
  record: GameRecord,
): { seat: Seat; answers: Record<number, string> } {
  const [answers, setAnswers] = useState(record.answers ?? {});

  const recording = useMemo((): Seat => {
    let current: Prompt | null = null;
    return {
      subscribe: (listener) =>
        seat.subscribe((update) => {
          current = update.prompt;
          listener(update);
        }),
      async send(text, id) {
        const shown = shownAnswer(current, text);
        const sent = await seat.send(text, id);
        if (!sent.ok || shown === undefined) return sent;
        const answer = { [sent.value.turn]: shown };
        setAnswers((before) => ({ ...before, ...answer }));
        await updateSeat(record, { answers: answer });
        return sent;
      },
    };
  }, [seat]);

  return { seat: recording, answers };
}
