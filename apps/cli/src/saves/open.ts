import { readFileSync, statSync } from "node:fs";
import { openSave, type Registry, readHeader, type Session, TORN_NOTE } from "@parlor/core/engine";
import { quote } from "@parlor/core/text";
import { decodeText } from "@parlor/core/text/decode";
import { CommandError, fileError } from "../failure.ts";
import { MAX_SAVE_BYTES, TOO_LARGE } from "./folder.ts";
import { parseSeat, type SeatRecord } from "./seat-file.ts";

interface OpenedSave {
  session: Session;
  /** The file as it was read. */
  bytes: Buffer;
  text: string;
  /** What the player should know about how it was read. */
  notes: string[];
}

/** A file that can be resumed: a save of a game played here, or the key to a seat on a server. */
export type OpenedFile = { seat: SeatRecord } | OpenedSave;

/** A save whose program was not loaded. */
export class ProgramMissing extends CommandError {
  readonly program: string;

  constructor(path: string, program: string) {
    super(
      `${path} is a save of ${quote(program)}, which is not built in. Name its file with --program FILE.`,
    );
    this.program = program;
  }
}

export async function openFile(programs: Registry, path: string): Promise<OpenedFile> {
  const bytes = readBytes(path);
  const { text, notes } = decodeText(bytes, { isPartial: true });

  const seat = parseSeat(path, text);
  if (seat) return { seat };

  const header = readHeader(text);
  if (header.ok && !programs.find(header.value.program)) throw new ProgramMissing(path, header.value.program);

  const opened = await openSave(programs, text);
  if (!opened.ok) throw new CommandError(`${path}: ${opened.error.message}`);

  const { session, torn } = opened.value;
  return { session, bytes, text, notes: torn ? [...notes, TORN_NOTE] : notes };
}

function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size > MAX_SAVE_BYTES) throw new Error(TOO_LARGE);
    return readFileSync(path);
  } catch (error) {
    throw fileError("read", path, error);
  }
}
