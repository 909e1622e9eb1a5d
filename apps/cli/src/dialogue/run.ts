import type { Seat, Session } from "@parlor/core/engine";
import { EXIT } from "../failure.ts";
import { isInteractive, note } from "../terminal.ts";
import { confirm, pipedLines } from "./lines.ts";
import { runLoop } from "./loop.ts";
import { jsonScreen, type Styling } from "./screen.ts";
import { textScreen } from "./text-screen.ts";

/** One seat, or a session whose seats are all played here. */
export type Player = Seat | { shared: Session };

export interface DialogueSettings {
  styling: Styling;
  json: boolean | undefined;
  /** How to come back to the game, if it is saved by now. */
  resumeHint: () => string | undefined;
  /** The second chance that the game just ended offers, if any. Only a person at a terminal is asked. */
  retry?: () => { label: string; start(): Player | Promise<Player> } | undefined;
  /**
   * Starts watching for outside events, such as a lost connection. It may print a notice, or end the dialogue with
   * an error.
   */
  watch?: (notify: (text: string) => void, abandon: (error: Error) => void) => void;
}

/** Plays a seat on this terminal, and leaves the terminal as it was found. Returns whether the game ended. */
export async function runDialogue(
  first: Player,
  { styling, json, resumeHint, retry, watch }: DialogueSettings,
): Promise<boolean> {
  const lines = process.stdin.isTTY ? new (await import("./keyboard.ts")).Keyboard() : pipedLines();

  function leave(reason: string): void {
    lines.close();
    const hint = resumeHint();
    note(hint === undefined ? reason : `${reason}\n${hint}`);
  }

  process.once("SIGINT", () => {
    leave("Stopped.");
    process.exit(EXIT.interrupted);
  });

  const interruption = new AbortController();
  watch?.(
    (text) => lines.printAbovePrompt(() => note(text)),
    (error) => interruption.abort(error),
  );

  try {
    const screen = json ? jsonScreen : await textScreen(styling);
    const play = async (player: Player): Promise<boolean> =>
      "shared" in player
        ? (await import("./shared-keyboard.ts")).runSharedKeyboard(player.shared, lines, screen)
        : runLoop(player, { lines, screen, recapOnly: !json, interruption: interruption.signal });

    for (let playing = first; await play(playing); ) {
      const offer = isInteractive && !json && retry?.();
      if (!offer || !(await confirm(`${offer.label}?`, lines, screen))) return true;
      playing = await offer.start();
    }
    leave("Input ended before the program did.");
    return false;
  } finally {
    lines.close();
  }
}
