import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

/** Writes beside a file and then takes its place, so that a crash leaves either the old file or the new. */
export class AtomicFile {
  readonly #target: string;
  readonly #draft: string;
  readonly #descriptor: number;
  #isOpen = true;

  constructor(path: string, mode: number | undefined) {
    this.#target = existsSync(path) ? realpathSync(path) : path;
    this.#draft = join(dirname(this.#target), `.${basename(this.#target).slice(0, 50)}.${process.pid}.part`);
    this.#descriptor = openSync(this.#draft, "wx", mode);
  }

  write(data: string | Uint8Array): void {
    writeFileSync(this.#descriptor, data);
  }

  /** Waits until the data is on the disk. */
  flush(): void {
    fsyncSync(this.#descriptor);
  }

  commit(): void {
    this.#close();
    renameSync(this.#draft, this.#target);
  }

  /** Deletes the draft, unless it was committed. */
  discard(): void {
    this.#close();
    rmSync(this.#draft, { force: true });
  }

  #close(): void {
    const wasOpen = this.#isOpen;
    this.#isOpen = false;
    if (wasOpen) closeSync(this.#descriptor);
  }
}
