import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createClient, newToken, parseLink, type RemoteSeat } from "@parlor/client";
import { printable } from "@parlor/core/text";
import { runDialogue } from "../dialogue/run.ts";
import { CommandError, EXIT, unwrap } from "../failure.ts";
import type { PlayFlags } from "../play/flags.ts";
import { freshName, pathInSavesFolder, resumeHint, SEAT_SUFFIX, savesFolder } from "../saves/folder.ts";
import { lock } from "../saves/lock.ts";
import { openFile } from "../saves/open.ts";
import { rewriteSeat, type SeatRecord, seatText } from "../saves/seat-file.ts";
import { createPrivately, refuseExisting, tryAutosave } from "../saves/writing.ts";
import { type Suite, stylingOf } from "../suite.ts";
import { isInteractive, note } from "../terminal.ts";
import { serverUrl } from "./server-url.ts";

interface NewGame {
  program: string;
  options: Record<string, unknown>;
  savesItself: boolean;
}

export async function playOnServer(
  suite: Suite,
  address: string,
  { program, options, savesItself }: NewGame,
  flags: PlayFlags,
): Promise<void> {
  const server = serverUrl(address);
  refuseExisting(flags.save);

  const { id, token, invite } = unwrap(
    await createClient(server).createSession({ program, options, seed: flags.seed }),
  );
  if (invite && !invite.reachable) {
    note("The server listens on this machine only. For a friend elsewhere, start it with --host 0.0.0.0.");
  }

  const record = { server, token, id, program, invitation: invite?.url };
  const path = keep(record, flags.save, savesItself ? freshName(program) : undefined);
  await playSeat(suite, record, path, flags);
}

export async function joinLink(suite: Suite, link: string, flags: PlayFlags): Promise<void> {
  const { server, code } = unwrap(parseLink(link), EXIT.usage);

  // The same link gives the same name, so opening it again returns to the seat.
  const name = `joined-${createHash("sha256").update(`${server}/${code}`.toLowerCase()).digest("hex").slice(0, 16)}`;
  const earlier = join(savesFolder(), name + SEAT_SUFFIX);
  if (isInteractive && flags.save === undefined && existsSync(earlier)) {
    note(`Returning to your seat. To join as someone else, delete ${earlier}`);
    lock(earlier);
    const opened = await openFile(suite.programs, earlier);
    if ("seat" in opened) return playSeat(suite, opened.seat, earlier, flags);
  }

  const record = { server, code, token: newToken() };
  await playSeat(suite, record, keep(record, flags.save, isInteractive ? name : undefined), flags);
}

/** Plays a seat on a server, and keeps its file, if it has one, up to date. */
export async function playSeat(
  suite: Suite,
  stored: SeatRecord,
  path: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  const { record, id, program } = await takeSeat(stored, path);
  const seat = createClient(record.server).seat({ id, token: record.token });

  if (record.invitation && !record.ended) {
    const invitation = `Invite the other player with this link. It works once, in a browser or with parlor join:\n  ${printable(record.invitation)}`;
    if (json) note(invitation);
    else process.stdout.write(`${invitation}\n\n`);
  }

  const ended = await runDialogue(seat, {
    styling: await stylingOf(suite, program),
    json,
    resumeHint: () => path && resumeHint(path),
    watch: (remark, abandon) => watchConnection(seat, remark, abandon),
  });
  if (ended && path !== undefined) tryAutosave(() => rewriteSeat(path, { ...record, ended }));
}

async function takeSeat(
  record: SeatRecord,
  path: string | undefined,
): Promise<{ record: SeatRecord; id: string; program: string }> {
  if (record.id) return { record, id: record.id, program: record.program ?? "" };

  const joined = await createClient(record.server).join({ code: record.code ?? "", token: record.token });
  // Without an answer, the seat may be ours after all, and only the token can claim it.
  if (!joined.ok && joined.error.code !== "unreachable" && path !== undefined) rmSync(path, { force: true });

  const { id, update } = unwrap(joined);
  const taken = { ...record, id, program: update.program };
  if (path !== undefined) tryAutosave(() => rewriteSeat(path, taken));
  return { record: taken, id, program: update.program };
}

function watchConnection(
  seat: RemoteSeat,
  remark: (text: string) => void,
  abandon: (error: Error) => void,
): void {
  let wasAway = false;
  seat.onStatus((status) => {
    if (status.state === "lost") abandon(new CommandError(status.error.message));
    if (status.state === "reconnecting")
      remark("The server is not answering. Trying again; Ctrl-C gives up.");
    if (status.state === "connected" && wasAway) remark("Connected again.");
    wasAway = status.state === "reconnecting";
  });
}

/** Stores a new seat where the player asked, or else under a name in the saves folder, or not at all. */
function keep(record: SeatRecord, chosen: string | undefined, name: string | undefined): string | undefined {
  const store = (path: string): string => {
    createPrivately(path, seatText(record));
    return path;
  };
  if (chosen !== undefined) return store(chosen);
  return name && tryAutosave(() => store(pathInSavesFolder(name + SEAT_SUFFIX)));
}
