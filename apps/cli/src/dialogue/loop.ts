import { once } from "node:events";
import { type Seat, TYPE_AHEAD_MS, type Update, type UpdateEvent } from "@parlor/core/engine";
import { note } from "../terminal.ts";
import type { Lines } from "./lines.ts";
import type { Screen } from "./screen.ts";

/** How many of a resumed game's events are shown again, to say where the player was. */
const RECAP_EVENTS = 4;

interface LoopOptions {
  lines: Lines;
  screen: Screen;
  /** Show only the end of the history that the seat opens with. */
  recapOnly: boolean;
  /** Ends the dialogue, which then throws the signal's reason. */
  interruption: AbortSignal;
}

/** The dialogue loop for every program, local or remote. Returns false if input ends before the game does. */
export async function runLoop(
  seat: Seat,
  { lines, screen, recapOnly, interruption }: LoopOptions,
): Promise<boolean> {
  let latest: Update | undefined;
  let recap: UpdateEvent[] = [];
  let changed = new AbortController();
  interruption.addEventListener("abort", () => changed.abort());

  const unsubscribe = seat.subscribe((update) => {
    if (recapOnly && !latest && update.turn > 0) {
      recap = [...recap, ...update.events.filter(({ type }) => type !== "helped")].slice(-RECAP_EVENTS);
      if (!update.more) screen.showUpdate({ ...update, events: recap });
    } else {
      lines.printAbovePrompt(() => screen.showUpdate(update));
    }
    if (update.more) return;

    const isSameQuestion = latest && latest.prompt?.id === update.prompt?.id && !update.outcome;
    latest = update;
    if (!isSameQuestion) changed.abort();
  });

  try {
    while (!latest?.outcome) {
      interruption.throwIfAborted();
      changed = new AbortController();
      if (!latest) {
        await once(changed.signal, "abort");
        continue;
      }

      const { prompt } = latest;
      screen.ask(latest);
      const line = await lines.read(prompt, changed.signal);
      if (line === null) return false;
      if (line === undefined) continue;

      const [began, forgetTyped] = [Date.now(), lines.checkpoint?.()];
      const sent = await seat.send(line, prompt?.id);
      if (Date.now() - began > TYPE_AHEAD_MS && forgetTyped?.()) {
        note("What you typed while that answer was on its way was not sent.");
      }
      if (!sent.ok && !interruption.aborted) screen.refuse(sent.error);
      // A slow reader must not make output pile up in memory.
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
    return true;
  } finally {
    unsubscribe();
  }
}
