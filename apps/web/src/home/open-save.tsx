import {
  fail,
  MIB,
  ok,
  openSave,
  overLimit,
  type Registry,
  type Result,
  readHeader,
  TORN_NOTE,
} from "@parlor/core/engine";
import { decodeText } from "@parlor/core/text/decode";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { loadBoard } from "../dialogue/load-board.ts";
import { addGame } from "../seats/local/games.ts";
import { playAddress } from "../shell/addresses.ts";
import { usePrograms } from "../shell/programs.ts";
import { Notice } from "../ui/notice.tsx";
import { OpenFile } from "../ui/open-file.tsx";

/** A file is read whole, so a large one chosen by mistake is refused first. */
const MAX_SAVE_MIB = 256;

const NOT_IN_BROWSER = fail(
  "unknown_program",
  "This is a save of a program that is not built into Parlor, so a browser cannot play it. " +
    "In a terminal, use parlor resume with --program and the program's file.",
);

type Opened = Result<{ address: string; notes: string[] }>;

export function OpenSave(): VNode {
  const programs = usePrograms();
  const { route } = useLocation();
  const [attempt, setAttempt] = useState<{ name: string; opened: Opened }>();

  async function open(file: File): Promise<void> {
    setAttempt(undefined);
    const opened = await importFile(programs, file).catch(() =>
      fail("unreadable_file", "It could not be read. Try again."),
    );
    if (opened.ok && opened.value.notes.length === 0) route(opened.value.address);
    else setAttempt({ name: file.name, opened });
  }

  return (
    <section class="home-action stack tight">
      <h2>Bring a game with you</h2>
      <p class="hint">A save from the terminal, or from another browser, plays on from where it stopped.</p>
      <div class="row">
        <OpenFile label="Open a save" onOpen={open} />
      </div>
      {attempt && <OpenProblem {...attempt} />}
    </section>
  );
}

function OpenProblem({ name, opened }: { name: string; opened: Opened }): VNode {
  return opened.ok ? (
    <Notice tone="warning">
      {name}: {opened.value.notes.join(" ")} <a href={opened.value.address}>Continue the game</a>
    </Notice>
  ) : (
    <Notice tone="error">
      {name}: {opened.error.message}
    </Notice>
  );
}

async function importFile(programs: Registry, file: File): Promise<Opened> {
  if (file.size > MAX_SAVE_MIB * MIB) return overLimit(`A browser opens saves of up to ${MAX_SAVE_MIB} MiB.`);

  const { text, notes } = decodeText(new Uint8Array(await file.arrayBuffer()), { isPartial: true });
  const opened = await openSave(programs, text);
  if (!opened.ok) {
    if (opened.error.code === "unknown_program") return NOT_IN_BROWSER;
    for (const { id } of readHeader(text).ok ? [] : programs.entries) {
      const address = await (await loadBoard(id))?.addressOfFile?.(text);
      if (address) return ok({ address, notes });
    }
    return opened;
  }

  const { session, torn } = opened.value;
  if (session.seats > 1)
    return fail("invalid_save", "This game has several seats, so in a browser it plays only on a server.");
  const address = playAddress(session.program, { game: await addGame(programs, session) });
  return ok({ address, notes: torn ? [...notes, TORN_NOTE] : notes });
}
