import { emitHistory, type Prompt, type Session, type Update } from "@parlor/core/engine";
import { isInteractive } from "../terminal.ts";
import type { Lines } from "./lines.ts";
import { jsonScreen, type Screen } from "./screen.ts";

/** Clears the screen, and the lines that have scrolled off it. */
const CLEAR = "\x1b[H\x1b[2J\x1b[3J";

/** Plays every seat at one keyboard. Each line goes to the lowest seat that has a prompt. False if input ends first. */
export async function runSharedKeyboard(session: Session, lines: Lines, screen: Screen): Promise<boolean> {
  const now = (seat: number): Update => session.history(seat, session.turn);
  /** The last turn that each seat has been shown. */
  const seen = Array<number>(session.seats).fill(-1);

  let hasSecrets = false;
  let seat: number | undefined;

  function catchUp(reader: number, withScene = true): void {
    emitHistory(session, reader, seen[reader] as number, ({ scene, ...rest }) =>
      screen.showUpdate(scene && withScene ? { ...rest, scene } : rest),
    );
    seen[reader] = session.turn;
  }

  while (!session.outcome) {
    const next = seen.findIndex((_, each) => now(each).prompt);
    const update = now(next);
    hasSecrets ||= update.prompt?.secret === true;

    if (next !== seat) {
      if (seat !== undefined && hasSecrets && isInteractive) {
        const handOver: Prompt = {
          name: "next",
          kind: "text",
          // The next player's secret may be typed ahead.
          secret: true,
          text: `Pass the keyboard to Player ${next + 1}, and then press Enter.`,
        };
        process.stdout.write(CLEAR);
        screen.ask({ prompt: handOver, view: null });
        if ((await lines.read(handOver, new AbortController().signal)) === null) return false;
      } else if (seat !== undefined) catchUp(seat, screen === jsonScreen);
      screen.announce(`Player ${next + 1}`);
    }
    seat = next;
    catchUp(seat);
    screen.ask(update);

    const text = await lines.read(update.prompt, new AbortController().signal);
    if (typeof text !== "string") return false;
    const sent = session.send({ seat, text });
    if (!sent.ok) screen.refuse(sent.error);
  }

  catchUp(seat ?? 0);
  return true;
}
