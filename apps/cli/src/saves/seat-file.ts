import { CommandError } from "../failure.ts";
import { replaceFile, tryAutosave } from "./writing.ts";

const FORMAT = 1;

/** The details needed to return to a seat on a server. The server keeps the turns. */
export interface SeatRecord {
  server: string;
  token: string;
  /** The code that the seat was joined by. With the token, it finds the seat even if no reply ever came. */
  code?: string | undefined;
  id?: string | undefined;
  program?: string | undefined;
  /** The link for the other player. */
  invitation?: string | undefined;
  ended?: boolean;
}

export function seatText(record: SeatRecord): string {
  return `${JSON.stringify({ seatFormat: FORMAT, ...record })}\n`;
}

/** Reads a seat file. Any other text, such as a save, gives undefined. */
export function parseSeat(path: string, text: string): SeatRecord | undefined {
  let fields: Record<string, unknown>;
  try {
    fields = JSON.parse(text) ?? {};
  } catch {
    return undefined;
  }
  if (fields.seatFormat === undefined) return undefined;
  if (fields.seatFormat !== FORMAT) throw new CommandError(`${path} needs a newer Parlor.`);

  const [server, token, code, id, program, invitation] = [
    "server",
    "token",
    "code",
    "id",
    "program",
    "invitation",
  ].map((name) => (typeof fields[name] === "string" ? fields[name] : undefined));
  if (!server || !token || !(id || code))
    throw new CommandError(`${path} is damaged: it does not name a seat.`);
  return { server, token, code, id, program, invitation, ended: fields.ended === true };
}

/** Replaces a seat's file, if it has one. It is replaced whole, so that a crash cannot lose the token. */
export function rewriteSeat(path: string | undefined, record: SeatRecord): void {
  if (path !== undefined) tryAutosave(() => replaceFile(path, seatText(record)));
}
