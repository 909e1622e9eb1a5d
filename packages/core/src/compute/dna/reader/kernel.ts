/** The inner loops for sequence files. `from` and `to` are addresses in its memory. See packages/core/kernel/kernel.ts. */
export interface Kernel {
  memory: WebAssembly.Memory;
  prepare(): void;
  take(from: number, size: number, to: number, isQualities: boolean): number;
  takeLines(from: number, size: number, to: number, width: number): number;
  putLines(from: number, lines: number, width: number, to: number, isBackwards: boolean): void;
  copyLine(from: number, size: number, to: number): number;
  convertReads(from: number, size: number, to: number, isBackwards: boolean): number;
}
