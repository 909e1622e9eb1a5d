// Words a refusal for the terminal, with the flags for each of its choices.
import type { Failure, OptionChoice } from "@parlor/core/result";
import { commandLine } from "./command-line.ts";
import { flagName } from "./flags.ts";

const MAX_CHOICES = 20;

/** `given` are the options that the command already has. */
export function withChoices({ message, choices = [] }: Failure, given: object): string {
  if (choices.length === 0) return message;

  const lines = choices.slice(0, MAX_CHOICES).map(({ label, options }) => {
    const replaced = Object.keys(options).filter((name) => Object.hasOwn(given, name));
    const instead = replaced.map((name) => ` (in place of your ${flagName(name)})`).join("");
    return `  ${label}${instead}:  ${flagsOf(options)}`;
  });
  if (choices.length > lines.length) lines.push(`  and ${choices.length - lines.length} more like those`);
  return [message, `Run it again with ${choices.length > 1 ? "one of these" : "this"}:`, ...lines].join("\n");
}

function flagsOf(options: OptionChoice["options"]): string {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (typeof value === "boolean") return flagName(value ? name : `no-${name}`);
    return [value].flat().flatMap((text) => [flagName(name), text]);
  });
  return commandLine(flags);
}
