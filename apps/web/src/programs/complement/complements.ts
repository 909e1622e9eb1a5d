import { type Alphabet, complement } from "@parlor/core/compute/dna";
import { type Converted, convertSequences, type SequenceOptions } from "@parlor/core/compute/dna/reader";
import { ok, type Result } from "@parlor/core/result";
import { decodeText } from "@parlor/core/text/decode";
import { type OnProgress, refusalIn, sourcesOf } from "../../calculator/calculation.ts";

export interface Settings {
  alphabet: Alphabet | undefined;
  join: boolean;
  eachLine: boolean;
  task: Task | undefined;
}

export type Task = keyof typeof TASKS;

/** What the page can work out besides complements. Each has its name in the list, and the title of its result. */
export const TASKS = {
  coding: {
    label: "mRNA, from the coding strand (5′ to 3′)",
    title: "mRNA",
    options: { operation: "transcribe" },
  },
  template: {
    label: "mRNA, from the template strand (3′ to 5′)",
    title: "mRNA",
    options: { operation: "transcribe", template: true },
  },
  protein: { label: "Protein, from the first base", title: "Protein", options: { operation: "translate" } },
  gene: {
    label: "Protein, from the first AUG to its stop",
    title: "Protein",
    options: { operation: "translate", fromStart: true },
  },
} as const;

/** One operation's result. `opening` is all of it when `isWhole`. */
export interface ConversionResult extends Converted {
  file: Blob;
  opening: string;
  isWhole: boolean;
}

type TitledResult = ConversionResult & { title: string };

export interface Complements {
  results: [TitledResult, ...TitledResult[]];
  /** The start of the first strand, and of its complement, if that was asked for. */
  pair?: { top: string; bottom: string; isWhole: boolean };
}

export const ALPHABET_NAMES: Record<Alphabet, string> = {
  acgt: "A, C, G, T",
  iupac: "IUPAC codes",
  rna: "RNA",
};

const OPENING_BYTES = 100_000;

export async function complementFiles(
  files: File[],
  settings: Partial<Settings>,
  onProgress: OnProgress,
): Promise<Result<Complements>> {
  if (settings.task) {
    const { title, options } = TASKS[settings.task];
    const converted = await convertFiles(files, options, settings, onProgress);
    return converted.ok ? ok({ results: [{ ...converted.value, title }] }) : converted;
  }

  const paired = await convertFiles(files, { operation: "complement" }, settings, (share) =>
    onProgress(share / 2),
  );
  if (!paired.ok) return paired;

  const reversed = await convertFiles(files, { operation: "revcomp" }, settings, (share) =>
    onProgress((1 + share) / 2),
  );
  if (!reversed.ok) return reversed;

  const { bases: bottom = "", length = 0 } = paired.value.first ?? {};
  const top = complement(bottom, { alphabet: settings.alphabet ?? "iupac" });
  const pair = { top: top.ok ? top.value : "", bottom, isWhole: bottom.length === length };
  return ok({
    results: [
      { ...reversed.value, title: "Reverse complement" },
      { ...paired.value, title: "Complement" },
    ],
    pair,
  });
}

async function convertFiles(
  files: File[],
  task: Pick<SequenceOptions, "operation" | "template" | "fromStart">,
  settings: Partial<Settings>,
  onProgress: OnProgress,
): Promise<Result<ConversionResult>> {
  // The browser can keep blobs on disk, if they are large.
  const parts: Blob[] = [];
  const write = (bytes: Uint8Array): void => void parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));

  const all: Converted = { format: "plain", records: 0, notes: [], first: undefined };
  for (const [index, source] of sourcesOf(files, onProgress).entries()) {
    const options = { ...settings, ...task, after: index > 0 ? all.format : undefined };
    const converted = await convertSequences(source.chunks, options, write);
    if (!converted.ok) return refusalIn(source, converted);

    all.format = converted.value.format;
    all.records += converted.value.records;
    all.notes.push(...converted.value.notes.map(source.named));
    all.first ??= converted.value.first;
  }

  const file = new Blob(parts);
  const isWhole = file.size <= OPENING_BYTES;
  const start = new Uint8Array(await file.slice(0, OPENING_BYTES).arrayBuffer());
  const { text, notes } = decodeText(start, { isPartial: !isWhole });
  return ok({ ...all, notes: [...new Set([...all.notes, ...notes])], file, opening: text, isWhole });
}
