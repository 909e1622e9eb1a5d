/** Writes each run of two or more as its count, then its letter. The strand is already checked. */
export function compressRuns(strand: string): string {
  return strand.replace(/(.)\1+/g, (run, letter) => `${run.length}${letter}`);
}
