import { InvalidArgumentError } from "commander";

/** Gathers each value of a flag that may be repeated. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Refuses a flag's second value, which would otherwise silently replace the first. */
export function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("Give this option only once.");
  return value;
}

/** An option as the terminal names it: `decimalComma` is `--decimal-comma`. */
export function flagName(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
