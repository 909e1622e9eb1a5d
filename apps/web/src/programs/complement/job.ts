import { type Alphabet, complement } from "@parlor/core/compute/dna";
import { type Converted, convertSequences } from "@parlor/core/compute/dna/reader";
import { ok, type Result } from "@parlor/core/result";
import { chunksOf, type OnProgress } from "../../calculator/job.ts";

export interface Settings {
  alphabet: Alphabet | undefined;
  join: boolean;
}

/** One operation's result. `opening` is all of it when `isWhole`. */
export interface Product extends Converted {
  file: Blob;
  opening: string;
  isWhole: boolean;
}

export interface Partners {
  complement: Product;
  reverseComplement: Product;
  /** The start of the first strand, and of its complement. */
  pair: { top: string; bottom: string; isWhole: boolean };
}

export const ALPHABET_NAMES: Record<Alphabet, string> = {
  acgt: "A, C, G, T",
  iupac: "IUPAC codes",
  rna: "RNA",
};
export const JOIN_NAME = "Lines are one strand";

const OPENING_BYTES = 100_000;
const MOST_PAIRED = 200;

function optionName(option: string, value?: string): string {
  return option === "join" ? `“${JOIN_NAME}”` : `“${ALPHABET_NAMES[value as Alphabet]}” under Letters`;
}

export async function findPartners(
  file: Blob,
  settings: Settings,
  onProgress: OnProgress,
): Promise<Result<Partners>> {
  const paired = await produce(file, "complement", settings, (share) => onProgress(share / 2));
  if (!paired.ok) return paired;

  const turned = await produce(file, "revcomp", settings, (share) => onProgress((1 + share) / 2));
  if (!turned.ok) return turned;

  const bases = firstStrand(paired.value);
  const bottom = bases.slice(0, MOST_PAIRED);
  const top = complement(bottom, { alphabet: settings.alphabet ?? "iupac" });
  const pair = { top: top.ok ? top.value : "", bottom, isWhole: bottom === bases };
  return ok({ complement: paired.value, reverseComplement: turned.value, pair });
}

async function produce(
  source: Blob,
  operation: "complement" | "revcomp",
  settings: Settings,
  onProgress: OnProgress,
): Promise<Result<Product>> {
  // As blobs, the parts are the browser's to keep, on disk if need be.
  const parts: Blob[] = [];
  const options = { ...settings, operation, optionName };
  const converted = await convertSequences(chunksOf(source, onProgress), options, (bytes) => {
    parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  if (!converted.ok) return converted;

  const file = new Blob(parts);
  const opening = await file.slice(0, OPENING_BYTES).text();
  return ok({ ...converted.value, file, opening, isWhole: file.size <= OPENING_BYTES });
}

function firstStrand({ format, opening }: Product): string {
  const lines = opening.split("\n");
  if (format !== "fasta") return lines[format === "fastq" ? 1 : 0] ?? "";

  const next = lines.findIndex((line, index) => index > 0 && line.startsWith(">"));
  return lines.slice(1, next < 0 ? undefined : next).join("");
}
