import { MIB } from "@parlor/core/limits";

const QUIET_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** One line on a terminal's standard error that says how far a long job has read. A short job shows none. */
export class Progress {
  private nextDraw = performance.now() + QUIET_MILLISECONDS;
  private isShown = false;
  private readonly isWanted: boolean;

  constructor(isWanted = true) {
    this.isWanted = isWanted && Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb";
  }

  /** `total` is 0 when the size is not known. */
  update(read: number, total: number): void {
    if (!this.isWanted || read < MIB || performance.now() < this.nextDraw) return;

    const share = total > 0 ? ` of ${megabytes(total)} (${Math.floor((100 * read) / total)}%)` : "";
    process.stderr.write(`${CLEAR_LINE}Read ${megabytes(read)}${share}`);
    this.isShown = true;
    this.nextDraw = performance.now() + REDRAW_MILLISECONDS;
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
    this.isShown = false;
  }
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
