// The WebAssembly kernel, and the memory that it works in. Its source is packages/core/kernel/kernel.ts.

import { KIB, MIB } from "../../../limits.ts";
import { KERNEL_BASE64 } from "./kernel-binary.ts";
import type { Kernel } from "./scalar-kernel.ts";
import { scalarKernel } from "./scalar-kernel.ts";

/** Input is copied in this much at a time, so that it is still in the processor's cache when it is read. */
const WINDOW_BYTES = 256 * KIB;
/** The output is written once it holds this much. A window's worth more still fits. */
export const FULL_BYTES: number = MIB;
/** The kernel may run a little past either end of a range. */
export const MARGIN = 128;
const PAGE_BYTES = 64 * KIB;
const MAX_GROWTH = 64 * MIB;
const MAX_IDLE_BYTES = 8 * MIB;

// The memory in order: the table, two counts, the kernel's constants, the window, the output, and a record's letters.
const FIRST_IN_TABLE = 0x20;
const COUNTS = 64;
const WINDOW = 256;
export const OUTPUT: number = WINDOW + WINDOW_BYTES + MARGIN;
export const RECORD: number = OUTPUT + FULL_BYTES + WINDOW_BYTES + MARGIN;

/** It gives undefined on a processor with no SIMD. */
let compiled: Promise<WebAssembly.Module | undefined> | undefined;
/** Creating a workspace takes longer than converting a short strand, so a small one is reused. */
let idle: Workspace | undefined;

/** Calls `use` with a kernel that translates each of `letters` to the character at the same index in `results`. */
export async function withWorkspace<T>(
  letters: string,
  results: string,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const workspace = idle ?? (await newWorkspace());
  if (workspace === idle) idle = undefined;

  workspace.bytes.fill(0, 0, COUNTS);
  for (const [index, letter] of [...letters].entries()) {
    if (letter === letter.toUpperCase()) {
      workspace.bytes[letter.charCodeAt(0) - FIRST_IN_TABLE] = results.charCodeAt(index);
    }
  }
  try {
    return await use(workspace);
  } finally {
    workspace.unload();
    if (workspace.bytes.length <= MAX_IDLE_BYTES) idle = workspace;
  }
}

async function newWorkspace(): Promise<Workspace> {
  compiled ??= WebAssembly.compile(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0))).catch(
    () => undefined,
  );
  const module = await compiled;
  if (!module) return new Workspace(scalarKernel(COUNTS));
  const { exports } = await WebAssembly.instantiate(module);
  return new Workspace(exports as unknown as Kernel);
}

export class Workspace {
  readonly kernel: Kernel;
  /** All of the memory. `reserve` may replace it. */
  bytes: Uint8Array = new Uint8Array();
  /** The index in the block last loaded at which the window ends. */
  windowEnd = 0;
  private windowStart = 0;
  private block: Uint8Array | undefined;
  private counts: Int32Array = new Int32Array();

  constructor(kernel: Kernel) {
    this.kernel = kernel;
    this.reserve(RECORD);
    kernel.prepare();
  }

  /** The address of a block's byte. The window moves on if it does not hold that byte. */
  load(block: Uint8Array, index: number): number {
    if (block !== this.block || index < this.windowStart || index >= this.windowEnd) {
      this.block = block;
      this.windowStart = index;
      this.windowEnd = Math.min(block.length, index + WINDOW_BYTES);
      this.bytes.set(block.subarray(index, this.windowEnd), WINDOW);
    }
    return WINDOW + index - this.windowStart;
  }

  unload(): void {
    this.block = undefined;
  }

  /** One of the two counters that the kernel's last call stored. */
  count(which: 0 | 1): number {
    return this.counts[which] as number;
  }

  /** Grows the memory to include an address. Growing copies nothing, and unused pages cost nothing. */
  reserve(end: number): void {
    const lacking = end + MARGIN - this.bytes.length;
    if (lacking <= 0) return;

    const { memory } = this.kernel;
    memory.grow(Math.ceil((lacking + Math.min(end, MAX_GROWTH)) / PAGE_BYTES));
    this.bytes = new Uint8Array(memory.buffer);
    this.counts = new Int32Array(memory.buffer, COUNTS, 2);
  }
}
