import { readFileSync } from "node:fs";
import { openSave, type Registry, type Session } from "@parlor/core/engine";
import { CommandError, fileError } from "../failure.ts";
import { parseSeat, type SeatRecord } from "./seat-file.ts";

/** A file that can be resumed: a save of a game played here, or the key to a seat on a server. */
export type Opened = { seat: SeatRecord } | { session: Session; torn: boolean; bytes: Buffer };

export const TORN_NOTE = "The save's last line was cut short, so that turn is left out.";

export async function openFile(programs: Registry, path: string): Promise<Opened> {
  let bytes: Buffer;
  let text: string;
  try {
    bytes = readFileSync(path);
    text = bytes.toString();
  } catch (error) {
    throw fileError("read", path, error);
  }

  const seat = parseSeat(path, text);
  if (seat) return { seat };

  const opened = await openSave(programs, text);
  if (!opened.ok) throw new CommandError(`${path}: ${opened.error.message}`);
  return { ...opened.value, bytes };
}
