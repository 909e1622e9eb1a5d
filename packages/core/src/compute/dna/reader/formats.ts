// Detects an input's format from its start.
import { fail, refuse } from "../../../result.ts";
import type { Format, SequenceOptions } from "./conversion.ts";

const AS_FASTA = "Export its sequences as FASTA.";
const OTHER_FORMATS: [start: RegExp, what: string][] = [
  [/^LOCUS\s/, "a whole GenBank record. Give the lines after ORIGIN, or FASTA."],
  [/^ID {3}\S/, `an EMBL record. ${AS_FASTA}`],
  [/^(CLUSTAL|MUSCLE)\b/, `a Clustal alignment. ${AS_FASTA}`],
  [/^# STOCKHOLM/, `a Stockholm alignment. ${AS_FASTA}`],
  [/^#NEXUS/i, `a NEXUS file. ${AS_FASTA}`],
  [/^##gff-version/, `a GFF file. ${AS_FASTA}`],
  [/^@(HD\tVN|SQ\tSN):/, "a SAM file. Export its reads as FASTQ."],
];

const NAMES: Record<Format, string> = { fasta: "FASTA", fastq: "FASTQ", plain: "text with no header" };

/** Whether a line that begins with this byte is a comment: "#" or ";". */
export function isCommentMark(byte: number | undefined): boolean {
  return byte === 0x23 || byte === 0x3b;
}

/** The lines of the input's start, without comments and blank lines. */
export function contentLines(opening: string): string[] {
  return opening
    .split("\n")
    .map((line) => line.trimStart())
    .filter((line) => line !== "" && !isCommentMark(line.charCodeAt(0)));
}

export function formatOf(opening: string, { operation, after }: SequenceOptions): Format {
  const other = OTHER_FORMATS.find(([start]) => start.test(opening.trimStart()));
  if (other) refuseFormat(`This is ${other[1]}`);

  const mark = contentLines(opening)[0]?.charAt(0);
  const format = mark === ">" ? "fasta" : mark === "@" ? "fastq" : "plain";
  if (format !== "plain" && (operation === "compress" || operation === "expand")) {
    refuseFormat(`FASTA and FASTQ cannot hold runs. To ${operation}, give one strand a line.`);
  }
  if (format === "fastq" && operation === "translate") {
    refuseFormat("FASTQ cannot hold amino acids, since its qualities are those of bases. Give FASTA.");
  }
  if (after && after !== format && mark) {
    refuseFormat(`This is ${NAMES[format]}, but it follows ${NAMES[after]}. Convert each format on its own.`);
  }
  return format;
}

/** Whether a text begins as GenBank's sequences do, each line with its position. */
export function isNumbered(opening: string): boolean {
  return /^(ORIGIN\s+)?\d+[^\S\n]+[a-z]/i.test(contentLines(opening).slice(0, 2).join("\n"));
}

function refuseFormat(message: string): never {
  refuse(fail("unsupported_format", message));
}
