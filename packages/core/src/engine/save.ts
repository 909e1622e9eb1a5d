// The save format: JSON Lines. A header, then one line for each turn, from turn 0.
import type { Program } from "./program.ts";
import type { Origin, Turn } from "./snapshot.ts";

export const FORMAT = 1;

export function headerLine({ program, seed, setup }: Origin): string {
  const header = { format: FORMAT, program: program.id, version: program.version, seed, options: setup };
  return `${JSON.stringify(header)}\n`;
}

/**
 * A turn records its program's version, unless that is 1. A log is append-only, so its turns may be newer than its
 * header.
 */
export function turnLine({ version }: Pick<Program, "version">, { turn, seat, input, events }: Turn): string {
  return `${JSON.stringify({ turn, seat, input, events, version: version > 1 ? version : undefined })}\n`;
}
