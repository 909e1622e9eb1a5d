import { InvalidArgumentError } from "commander";

/** Gathers each value of a flag that may be repeated. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Refuses a flag's second value, which would otherwise replace the first in silence. */
export function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give this option only once.");
  return value;
}
