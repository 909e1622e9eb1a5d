import {
  emitHistory,
  fail,
  openSave,
  type Registry,
  type Result,
  type Seat,
  type Session,
  type Update,
} from "@parlor/core/engine";
import pLimit from "p-limit";
import { openChannel } from "../../storage/connection.ts";
import { appendTurns, type GameStart, readGame, readSaveText } from "../../storage/database.ts";

/** A one-seat session in this page. Each turn is stored before it is shown, and other tabs follow it. */
export interface SavedGame extends Seat {
  readonly id: string;
  readonly fragment: string | undefined;
  readonly session: Session;
  /** False if storage lacks a turn that the player has seen. */
  readonly isSaved: boolean;
}

const NOTHING_STORED = -1;

/** `storedTurn` is the last of the session's turns that the browser already holds. */
export async function persistGame(
  programs: Registry,
  id: string,
  opened: Session,
  start: GameStart,
  storedTurn = NOTHING_STORED,
): Promise<SavedGame> {
  let session = opened;
  let stored = storedTurn;
  let shown = storedTurn;
  const inOrder = pLimit(1);
  const listeners = new Set<(update: Update) => void>();
  const otherTabs = openChannel(`parlor.game.${id}`);

  function show(): void {
    for (const listener of listeners) emitHistory(session, 0, shown, listener);
    shown = session.turn;
  }

  /** Loads the turns that another tab has stored, unless that would drop turns that were shown but not saved. */
  async function catchUp(): Promise<boolean> {
    const later = shown === stored && (await readLater(programs, id, stored));
    if (!later) return false;

    session = later;
    stored = later.turn;
    return true;
  }

  /** Stores the new turns. Returns false if another tab stored one first, and then adopts that tab's session. */
  async function store(): Promise<boolean> {
    if (session.turn === stored) return true;
    try {
      if (!(await appendTurns(id, session, stored, start))) return !(await catchUp());
      stored = session.turn;
      otherTabs?.postMessage(null);
    } catch {
      // Play goes on. `isSaved` tells the player, and the next turn tries again with all that is missing.
    }
    return true;
  }

  async function play(text: string, prompt: number | undefined): Promise<Result<Update>> {
    let sent: Result<Update>;
    let isAccepted: boolean;
    try {
      sent = session.send({ seat: 0, text, prompt });
    } finally {
      // A program may throw after its turn has been taken, and the screen must not fall behind.
      isAccepted = await store();
      show();
    }
    return isAccepted ? sent : fail("stale_prompt", "Another tab answered first.");
  }

  otherTabs?.addEventListener("message", () => inOrder(() => catchUp().then(show)));
  await store();
  show();

  return {
    id,
    fragment: start.fragment,
    get session() {
      return session;
    },

    get isSaved() {
      return stored === session.turn;
    },

    send: (text, prompt) => inOrder(() => play(text, prompt)),

    subscribe(listener) {
      let isWanted = true;
      void inOrder(async () => {
        // A tab that was asleep may have missed a message.
        await catchUp().then(show);
        if (!isWanted) return;

        emitHistory(session, 0, NOTHING_STORED, listener);
        listeners.add(listener);
      });

      return () => {
        isWanted = false;
        listeners.delete(listener);
      };
    },
  };
}

/** The stored session, if it has gone past a turn and can be read. */
async function readLater(programs: Registry, id: string, turn: number): Promise<Session | undefined> {
  try {
    const record = await readGame(id);
    if (!record || record.turn <= turn) return undefined;

    const opened = await openSave(programs, await readSaveText(id));
    return opened.ok ? opened.value.session : undefined;
  } catch {
    return undefined;
  }
}
