import { MIB } from "../../../limits.ts";
import { copy, viewOf } from "./fast-path.ts";

/** Takes some of the result. The bytes are overwritten once it returns or settles, so copy them to keep them. */
export type Write = (bytes: Uint8Array) => void | Promise<void>;

const FULL_BYTES = MIB;

/** Gathers the result into large writes, in one buffer that is used again and again. */
export class Output {
  view: DataView = viewOf(new Uint8Array(2 * FULL_BYTES));
  length = 0;
  private readonly write: Write;

  constructor(write: Write) {
    this.write = write;
  }

  /** How many bytes to add before flushing. At least as many again will fit. */
  get room(): number {
    return FULL_BYTES - this.length;
  }

  /** Makes sure that `count` more bytes fit. `view` may be another object afterwards. */
  reserve(count: number): void {
    if (this.length + count <= this.view.byteLength) return;

    const larger = new Uint8Array(this.length + count + FULL_BYTES);
    larger.set(this.filled());
    this.view = viewOf(larger);
  }

  add(from: DataView, start: number, end: number): void {
    this.reserve(end - start);
    copy(from, start, end - start, this.view, this.length);
    this.length += end - start;
  }

  addText(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.add(viewOf(bytes), 0, bytes.length);
  }

  async flush(): Promise<void> {
    if (this.length > 0) await this.write(this.filled());
    this.length = 0;
  }

  private filled(): Uint8Array {
    return new Uint8Array(this.view.buffer, 0, this.length);
  }
}
