import { closeSync, constants, fstatSync, openSync, writeFileSync } from "node:fs";
import type { Session } from "@parlor/core/engine";
import { errorMessage } from "../failure.ts";
import { note } from "../terminal.ts";
import { freshName, MAX_SAVE_BYTES, pathInSavesFolder, SAVE_SUFFIX, TOO_LARGE } from "./folder.ts";
import { createPrivately, replaceFile, tryAutosave } from "./writing.ts";

/** A save file that gets a line for each turn of a session. */
export class SaveFile {
  readonly path: string;
  readonly #session: Session;
  #savedTurn: number;
  /** The file's size after the last write. */
  #size: number;
  /**
   * Whether the file is byte for byte what `session.save()` gives, so that a turn can be appended. A file that is
   * torn, edited or of an older version is rewritten at the next turn.
   */
  #isExact: boolean;

  static create(path: string, session: Session): SaveFile {
    const text = session.save();
    createPrivately(path, text);
    return new SaveFile(path, session, Buffer.from(text));
  }

  static autosave(session: Session): SaveFile | undefined {
    return tryAutosave(() =>
      SaveFile.create(pathInSavesFolder(freshName(session.program) + SAVE_SUFFIX), session),
    );
  }

  /** Follows a session that was just read from these bytes. The caller holds the lock. */
  constructor(path: string, session: Session, bytes: Buffer) {
    this.path = path;
    this.#session = session;
    this.#savedTurn = session.turn;
    this.#size = bytes.length;
    this.#isExact = bytes.equals(Buffer.from(session.save()));
  }

  /** Whether every turn so far is in the file. */
  get isUpToDate(): boolean {
    return this.#savedTurn === this.#session.turn;
  }

  /** Writes the turns that the file lacks. A failure is reported once, and each later turn tries again. */
  appendNewTurns(): void {
    const wasFailing = this.#session.turn > this.#savedTurn + 1;
    try {
      if (this.#isExact) this.#append(this.#session.save(this.#savedTurn));
      else this.#rewrite(this.#session.save());
    } catch (error) {
      if (!wasFailing)
        note(`Cannot save to ${this.path}: ${errorMessage(error)}. The game goes on, unsaved.`);
      return;
    }

    this.#savedTurn = this.#session.turn;
    if (wasFailing) note("Saving works again, and no turn is missing.");
  }

  #append(text: string): void {
    if (this.#size + Buffer.byteLength(text) > MAX_SAVE_BYTES) throw new Error(TOO_LARGE);

    const file = this.#open();
    try {
      writeFileSync(file, text);
    } catch (error) {
      this.#isExact = fstatSync(file).size === this.#size;
      throw error;
    } finally {
      this.#size = fstatSync(file).size;
      closeSync(file);
    }
  }

  #rewrite(text: string): void {
    closeSync(this.#open());
    replaceFile(this.path, text);
    this.#size = Buffer.byteLength(text);
    this.#isExact = true;
  }

  /** Opens the file for each write and never creates it, so that a deleted, moved or changed file is noticed. */
  #open(): number {
    const file = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    if (fstatSync(file).size === this.#size) return file;

    closeSync(file);
    throw new Error("something else has changed it");
  }
}
