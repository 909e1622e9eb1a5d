import { existsSync } from "node:fs";
import type { Alphabet } from "@parlor/core/compute/dna";
import { type Converted, convertSequences, type Operation } from "@parlor/core/compute/dna/reader";
import type { Chunks } from "@parlor/core/compute/input";
import { CommandError, EXIT, unwrap } from "../../failure.ts";
import { withDestination } from "../../files/destination.ts";
import { Progress } from "../../files/progress.ts";
import { withSource } from "../../files/source.ts";
import { flagName } from "../../flag-name.ts";
import { note } from "../../terminal.ts";

export interface DnaFlags {
  file?: string;
  output?: string;
  alphabet?: Alphabet;
  width?: number;
  join?: boolean;
}

export async function convertDna(
  operation: Operation,
  strand: string | undefined,
  flags: DnaFlags,
): Promise<void> {
  const { file, output = "-", ...options } = flags;
  if (strand !== undefined && file !== undefined) {
    throw new CommandError("Give a strand or --file, but not both.", EXIT.usage);
  }

  function convert(chunks: Chunks): Promise<Converted> {
    return withDestination(output, async (write) => {
      const converted = await convertSequences(
        chunks,
        { ...options, operation, optionName: flagName },
        write,
      );
      if (!converted.ok && strand !== undefined && existsSync(strand)) {
        throw new CommandError(
          `${converted.error.message} To read the file of that name, put --file before it.`,
        );
      }
      return unwrap(converted);
    });
  }

  // Progress and results on one screen would overwrite each other.
  const progress = new Progress(output !== "-" || !process.stdout.isTTY);
  const isTyped = strand !== undefined && strand !== "-";
  const { notes } = await (isTyped
    ? convert([Buffer.from(strand)])
    : withSource(file ?? "-", progress, convert));
  for (const text of notes) note(text);
}
