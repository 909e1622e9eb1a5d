import { FULL_BYTES, OUTPUT, type Workspace } from "./workspace.ts";

/** Receives part of the result. The bytes are reused once it returns or settles, so copy them to keep them. */
export type Write = (bytes: Uint8Array) => void | Promise<void>;

/** Buffers the result in the workspace, so that it is written in large pieces. */
export class Output {
  /** The address at which the next byte goes. */
  end: number = OUTPUT;
  private readonly workspace: Workspace;
  private readonly write: Write;

  constructor(workspace: Workspace, write: Write) {
    this.workspace = workspace;
    this.write = write;
  }

  /** How many bytes can be added before a flush. While this is positive, a whole window of input also fits. */
  get room(): number {
    return OUTPUT + FULL_BYTES - this.end;
  }

  /** Adds bytes of any length, flushing as needed. */
  async add(bytes: Uint8Array): Promise<void> {
    if (bytes.length >= this.room) await this.flush();
    if (bytes.length >= this.room) return this.write(bytes);

    this.workspace.bytes.set(bytes, this.end);
    this.end += bytes.length;
  }

  addByte(byte: number): void {
    this.workspace.bytes[this.end++] = byte;
  }

  async flush(): Promise<void> {
    if (this.end > OUTPUT) await this.write(this.workspace.bytes.subarray(OUTPUT, this.end));
    this.end = OUTPUT;
  }
}
