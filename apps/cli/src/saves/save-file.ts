import { closeSync, constants, existsSync, fstatSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import type { Session } from "@parlor/core/engine";
import { CommandError, explain, fileError } from "../failure.ts";
import { note } from "../terminal.ts";
import { freshName, pathInSavesFolder, SAVE_SUFFIX } from "./folder.ts";
import { lock } from "./lock.ts";

const NEWLINE = 0x0a;

/** Creates a file that must not exist yet, and claims it. Saves hold secrets, so only the owner may read. */
export function createPrivately(path: string, text: string): void {
  refuseExisting(path);
  try {
    writeFileSync(path, text, { flag: "wx", mode: 0o600 });
  } catch (error) {
    throw fileError("write", path, error);
  }
  lock(path);
}

export function refuseExisting(path: string | undefined): void {
  if (path === undefined || !existsSync(path)) return;
  throw new CommandError(`${path} already exists. Choose another name, or continue it with parlor resume.`);
}

/** Runs an attempt to save that nobody asked for. Its failure is worth a note, but not the game. */
export function tryAutosave<Saved>(attempt: () => Saved): Saved | undefined {
  try {
    return attempt();
  } catch (error) {
    note(`This game is not being saved: ${explain(error)}`);
    return undefined;
  }
}

/** A save file that follows a session, a line for each turn. */
export class SaveFile {
  readonly path: string;
  readonly #session: Session;
  #savedTurn: number;
  /** The file's size as we last left it, and how much of that is whole lines. */
  #size: number;
  #wholeSize: number;
  #separator = "";

  static create(path: string, session: Session): SaveFile {
    const text = session.save();
    createPrivately(path, text);
    return new SaveFile(path, session, Buffer.from(text), false);
  }

  static autosave(session: Session): SaveFile | undefined {
    return tryAutosave(() =>
      SaveFile.create(pathInSavesFolder(freshName(session.program) + SAVE_SUFFIX), session),
    );
  }

  /** Follows a session that was just read from these bytes. The caller holds the lock. */
  constructor(path: string, session: Session, bytes: Buffer, torn: boolean) {
    this.path = path;
    this.#session = session;
    this.#savedTurn = session.turn;
    this.#size = bytes.length;

    // Appending starts after the last whole line, whatever a crash or an editor left beyond it.
    const whole = torn ? bytes.subarray(0, bytes.lastIndexOf(NEWLINE)) : bytes;
    const contentSize = whole.findLastIndex((byte) => byte > 0x20) + 1;
    this.#wholeSize = bytes[contentSize] === NEWLINE ? contentSize + 1 : contentSize;
    if (this.#wholeSize === contentSize) this.#separator = "\n";
  }

  /** Whether every turn so far is in the file. */
  get isWhole(): boolean {
    return this.#savedTurn === this.#session.turn;
  }

  /** Appends the turns that the file lacks. A failure is reported once, and each later turn tries again. */
  catchUp(): void {
    const wasFailing = this.#session.turn > this.#savedTurn + 1;
    try {
      this.#append(this.#separator + this.#session.save(this.#savedTurn));
    } catch (error) {
      if (!wasFailing) note(`Cannot save to ${this.path}: ${explain(error)}. The game goes on, unsaved.`);
      return;
    }

    this.#savedTurn = this.#session.turn;
    this.#separator = "";
    if (wasFailing) note("Saving works again, and no turn is missing.");
  }

  #append(text: string): void {
    // Opened afresh and never created, so a file that was deleted or moved is noticed.
    const file = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    try {
      if (fstatSync(file).size !== this.#size) throw new Error("something else has changed it");
      try {
        if (this.#size > this.#wholeSize) ftruncateSync(file, this.#wholeSize);
        writeFileSync(file, text);
        this.#wholeSize += Buffer.byteLength(text);
      } finally {
        this.#size = fstatSync(file).size;
      }
    } finally {
      closeSync(file);
    }
  }
}
