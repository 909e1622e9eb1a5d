import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createClient, newToken, parseLink, type Standing } from "@parlor/client";
import { type ErrorCode, type Failure, type Seat, unwrap } from "@parlor/core/engine";
import { isSeatGone } from "@parlor/core/protocol";
import { printable } from "@parlor/core/text";
import { type Catalog, stylingOf } from "../catalog.ts";
import { runDialogue } from "../dialogue/run.ts";
import { CommandError, usageError } from "../failure.ts";
import type { PlayFlags } from "../flags.ts";
import { freshName, pathInSavesFolder, resumeHint, SEAT_SUFFIX, savesFolder } from "../saves/folder.ts";
import { openFile } from "../saves/open.ts";
import { rewriteSeat, type SeatRecord, seatText } from "../saves/seat-file.ts";
import { createPrivately, refuseExisting, tryAutosave } from "../saves/writing.ts";
import { isInteractive, note } from "../terminal.ts";
import { claimEarlier, claimHosted } from "./returning.ts";
import { serverUrl } from "./server.ts";
import { watchSeat } from "./watch.ts";

interface NewGame {
  program: string;
  options: Record<string, unknown>;
  savesItself: boolean;
}

type TakenRecord = SeatRecord & { id: string };

/** These failures mean that no seat was taken. After any other, the seat may exist, so its token must be kept. */
const NO_SEAT: readonly ErrorCode[] = [
  "unknown_code",
  "invitation_used",
  "class_closed",
  "limit_exceeded",
  "student_removed",
];

export async function playOnServer(
  catalog: Catalog,
  address: string,
  { program, options, savesItself }: NewGame,
  flags: PlayFlags,
): Promise<void> {
  const typed = serverUrl(address);
  refuseExisting(flags.save);
  const server = await locate(typed);

  const { id, token, invite } = unwrap(
    await createClient(server).createSession({ program, options, seed: flags.seed }),
  );
  if (invite && !invite.reachable) {
    note("The server listens on this machine only. For a friend elsewhere, start it with --host 0.0.0.0.");
  }

  const record = { server, token, id, program, invitation: invite?.url };
  const path = storeSeat(record, flags.save, savesItself ? freshName(program) : undefined);
  await playSeat(catalog, record, path, { json: flags.json, isNew: true });
}

export async function joinLink(catalog: Catalog, link: string, flags: PlayFlags): Promise<void> {
  const { server: typed, code } = unwrap(parseLink(link), usageError);

  // The same link gives the same name, so opening it again returns to the seat.
  const name = `joined-${createHash("sha256").update(`${typed}/${code}`.toLowerCase()).digest("hex").slice(0, 16)}`;
  if (isInteractive && flags.save === undefined) {
    const earlier = claimEarlier(join(savesFolder(), name + SEAT_SUFFIX)) ?? claimHosted(code);
    const opened = earlier && (await openFile(catalog.programs, earlier));
    if (opened && "seat" in opened) return playSeat(catalog, opened.seat, earlier, flags);
  }

  const record = { server: await locate(typed), code, token: newToken() };
  await playSeat(catalog, record, storeSeat(record, flags.save, isInteractive ? name : undefined), flags);
}

/** Plays a seat on a server, and any rematches. It keeps the seat's file, if it has one, up to date. */
export async function playSeat(
  catalog: Catalog,
  stored: SeatRecord,
  path: string | undefined,
  { json, isNew }: { json?: boolean | undefined; isNew?: boolean },
): Promise<void> {
  let record = await takeSeat(stored, path);
  const { server, program = "" } = record;
  const client = createClient(server);
  const styling = await stylingOf(catalog, program);
  let seat = client.seat(record);
  let status: Standing | undefined;
  let notify: (text: string) => void = note;
  let watch = (): void => {};
  let stopWaiting = (): void => {};

  function keep(changes: Partial<TakenRecord>): void {
    record = { ...record, ...changes };
    rewriteSeat(path, record);
  }

  /** A built-in program has its own way to play again. */
  function offerRematch(): { label: string; start(): Promise<Seat> } | undefined {
    const isShared = record.invitation !== undefined || (record.code !== undefined && !status?.class);
    if (!isShared || catalog.extensions.has(program)) return undefined;
    keep({ ended: true });
    stopWaiting = seat.onRematch(() => notify("Another player has asked for a rematch."));

    async function start(): Promise<Seat> {
      stopWaiting();
      const next = unwrap(await client.rematch(record));
      keep({ id: next.id, token: next.token, ended: false });
      seat = client.seat(record);
      watch();
      return seat;
    }
    return { label: "Play again with the same players", start };
  }

  if (isNew) showInvitation(record, json);
  const ended = await runDialogue(seat, {
    styling: {
      ...styling,
      closing: (view) => styling.closing?.(view, status?.class?.renamed ?? undefined),
      seats: () => status?.table?.seats,
    },
    json,
    resumeHint: () => path && resumeHint(path),
    retry: offerRematch,
    watch(print, abandon) {
      notify = print;
      watch = () => {
        seat.onStanding((now) => {
          if (!status && !isNew && now.awaitingGuest && !record.ended) showInvitation(record, json);
          status = now;
        });
        watchSeat(seat, notify, (error) => abandon(lostSeat(error, path)));
      };
      watch();
    },
  }).finally(() => stopWaiting());
  if (ended) keep({ ended });
}

async function takeSeat(record: SeatRecord, path: string | undefined): Promise<TakenRecord> {
  if (record.id) return { ...record, id: record.id };

  const joined = await createClient(record.server).join({ code: record.code ?? "", token: record.token });
  if (!joined.ok && NO_SEAT.includes(joined.error.code) && path !== undefined) rmSync(path, { force: true });

  const { id, update } = unwrap(joined);
  const taken = { ...record, id, program: update.program };
  rewriteSeat(path, taken);
  return taken;
}

/** The server's URL after redirects. A redirected request would lose its token. */
async function locate(server: string): Promise<string> {
  return unwrap(await createClient(server).locate());
}

function showInvitation({ invitation }: SeatRecord, json: boolean | undefined): void {
  if (!invitation) return;

  const text = `Invite players with this link. It works until the seats are full, in a browser or with parlor join:\n  ${printable(invitation)}`;
  if (json) note(text);
  else process.stdout.write(`${text}\n\n`);
}

function lostSeat(error: Failure, path: string | undefined): CommandError {
  const hint = path === undefined || isSeatGone(error) ? "" : `\n${resumeHint(path)}`;
  return new CommandError(error.message + hint);
}

/** Stores a new seat where the player asked, or else under a name in the saves folder, or not at all. */
function storeSeat(
  record: SeatRecord,
  chosen: string | undefined,
  name: string | undefined,
): string | undefined {
  const store = (path: string): string => {
    createPrivately(path, seatText(record));
    return path;
  };
  if (chosen !== undefined) return store(chosen);
  return name && tryAutosave(() => store(pathInSavesFolder(name + SEAT_SUFFIX)));
}
