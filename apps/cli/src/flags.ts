import type { OptionJsonSchema, OptionsJsonSchema } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import { type Command, InvalidArgumentError } from "commander";
import { CommandError, EXIT } from "./failure.ts";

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

/** The flags of any dialogue, and the program's own options under their names. */
export interface PlayFlags {
  seed?: string;
  save?: string;
  server?: string;
  json?: boolean;
  /** Text if the program has an option of this name. */
  debug?: boolean | string;
  [option: string]: unknown;
}

export const JSON_FLAG = ["--json", "print one JSON update a line"] as const;
export const SAVE_FLAG = ["--save <file>", "save every turn to this new file"] as const;

/** The flags that mean nothing to a calculator that is given its input. */
export const DIALOGUE_FLAGS = ["seed", "save", "server"];

export function refuseDialogueFlags(flags: object, reason: string): void {
  const given = DIALOGUE_FLAGS.find((name) => name in flags);
  if (given) throw new CommandError(`--${given} ${reason}.`, EXIT.usage);
}

/** Gives a command one flag for each of a program's options: `bestOf` becomes `--best-of`. */
export function addOptionFlags(command: Command, { properties }: OptionsJsonSchema): void {
  for (const [name, option] of Object.entries(properties)) {
    const flag = printable(flagName(name));
    if (command.options.some(({ long }) => long === flag)) continue;

    const value = placeholder(option);
    const values = option.enum ?? option.items?.enum;
    const choices = values ? `: ${values.join(", ")}` : "";
    const fallback = option.default === undefined ? "" : ` (default: ${option.default})`;
    const description = option.description.replace(/^./, (initial) => initial.toLowerCase());
    command.option(`${flag} <${value}>`, printable(`${description}${choices}${fallback}`));
  }
}

function placeholder({ type, contentMediaType, enum: values }: OptionJsonSchema): string {
  if (contentMediaType) return "file";
  if (values) return "choice";
  return { integer: "number", string: "text", array: "a,b" }[type];
}

/** The options whose flag names a file to read. */
export function fileOptions({ properties }: OptionsJsonSchema): string[] {
  return Object.keys(properties).filter((name) => properties[name]?.contentMediaType);
}
