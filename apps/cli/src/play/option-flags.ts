import type { OptionJsonSchema, OptionsJsonSchema } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import type { Command } from "commander";
import { flagName } from "../flags.ts";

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
