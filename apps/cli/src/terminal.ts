import { printableLines } from "@parlor/core/text";
import picocolors from "picocolors";

type Colours = ReturnType<typeof picocolors.createColors>;

/** A person is typing and watching. Otherwise the command is part of a script. */
export const isInteractive: boolean = Boolean(process.stdin.isTTY && process.stdout.isTTY);

function coloursFor(stream: NodeJS.WriteStream): Colours {
  return picocolors.createColors(
    Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb",
  );
}

/** Colours for standard output. They do nothing for a pipe, or under NO_COLOR. */
export const colours: Colours = coloursFor(process.stdout);

const BASE_COLOURS: Record<string, (text: string) => string> = {
  A: colours.green,
  C: colours.cyan,
  G: colours.yellow,
  T: colours.red,
  U: colours.red,
};

export function colourBases(strand: string): string {
  if (!colours.isColorSupported) return strand;
  return strand.replace(
    /([ACGTU])\1*/gi,
    (run, base: string) => BASE_COLOURS[base.toUpperCase()]?.(run) ?? run,
  );
}

export function printJson(value: unknown): void {
  // JSON allows the C1 controls raw, but a terminal may obey them.
  const json = JSON.stringify(value).replace(
    /[\x7f-\x9f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${json}\n`);
}

/** Prints a note on standard error, apart from the results. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${coloursFor(process.stderr).red("error:")} ${printableLines(text)}\n`);
}
