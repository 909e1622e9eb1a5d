import { existsSync } from "node:fs";
import type { Alphabet } from "@parlor/core/compute/dna";
import { type Converted, convertSequences, type Operation } from "@parlor/core/compute/dna/reader";
import { unwrap } from "@parlor/core/engine";
import { CommandError, EXIT } from "../../failure.ts";
import { withDestination } from "../../files/destination.ts";
import { Progress } from "../../files/progress.ts";
import { readEach } from "../../files/source.ts";
import { withChoices } from "../../question.ts";
import { note } from "../../terminal.ts";

export interface DnaFlags {
  file?: string[];
  output?: string;
  alphabet?: Alphabet;
  width?: number;
  join?: boolean;
  eachLine?: boolean;
  template?: boolean;
  fromStart?: boolean;
}

export async function convertDna(
  operation: Operation,
  strand: string | undefined,
  flags: DnaFlags,
): Promise<void> {
  const { file: files = [], output = "-", ...rest } = flags;
  if (strand !== undefined && files.length > 0) {
    throw new CommandError("Give a strand or --file, but not both.", EXIT.usage);
  }
  const options = { ...rest, operation };

  const { notes } = await withDestination(output, async (write) => {
    if (strand === undefined || strand === "-") {
      // Progress and results on one screen would overwrite each other.
      const progress = new Progress(output !== "-" || !process.stdout.isTTY);
      return readEach<Converted>(
        files,
        progress,
        (chunks, earlier) => convertSequences(chunks, { ...options, after: earlier?.format }, write),
        (failure) => withChoices(failure, rest),
      );
    }

    const converted = await convertSequences([Buffer.from(strand)], options, write);
    if (!converted.ok && existsSync(strand)) {
      throw new CommandError(
        `${converted.error.message} To read the file of that name, put --file before it.`,
      );
    }
    return unwrap(converted, (failure) => new CommandError(withChoices(failure, rest)));
  });
  for (const text of notes) note(text);
}
