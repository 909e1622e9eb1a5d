// Finds a seat that this machine already holds for a link. Each function locks the seat's file and returns its
// path.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readJoinCode } from "@parlor/core/protocol";
import { SEAT_SUFFIX, savesFolder } from "../saves/folder.ts";
import { lock } from "../saves/lock.ts";
import { parseSeat } from "../saves/seat-file.ts";
import { note } from "../terminal.ts";

/** The seat that the same link gave before. */
export function claimEarlier(path: string): string | undefined {
  if (!existsSync(path)) return undefined;

  note(`Returning to your seat. To join as someone else, delete ${path}`);
  lock(path);
  return path;
}

/** The host's seat, if the invitation was sent from here. */
export function claimHosted(code: string): string | undefined {
  const names = existsSync(savesFolder()) ? readdirSync(savesFolder()) : [];

  for (const name of names.filter((each) => each.endsWith(SEAT_SUFFIX))) {
    const path = join(savesFolder(), name);
    try {
      const invitation = parseSeat(path, readFileSync(path, "utf8"))?.invitation;
      if (!invitation || readJoinCode(invitation) !== readJoinCode(code)) continue;

      lock(path);
      note(
        "That is your own invitation, so you return to your seat. To take the other one, add --save FILE.",
      );
      return path;
    } catch {
      // Skip a damaged file. Skip a locked one too: its host is playing in another terminal, so this user is the
      // guest.
    }
  }
  return undefined;
}
