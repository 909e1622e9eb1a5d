// Detects an input's format from its start.
import { fail, type OptionChoice, refuse } from "../../../result.ts";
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

/** Shorter lines of one length are primers or barcodes, and longer ones are reads. */
const WRAP_WIDTHS = { min: 40, max: 120 };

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

/** Asks about text whose opening lines are one usual width, since they may be one strand or many. */
export function checkIsNotWrapped(opening: string, { join, eachLine }: SequenceOptions): void {
  // A blank line may end one wrapped strand and begin another.
  const [block = ""] = opening.trimStart().split(/\n\s*\n/);
  const lines = contentLines(contentLines(block).length > 1 ? block : opening);
  const [width = 0, ...rest] = lines.map(
    (line) => line.replace(/[^a-z.*-]/gi, "").replace(/^-|-$/g, "").length,
  );
  const last = rest.pop();
  const isEven = last !== undefined && last <= width && rest.every((length) => length === width);
  // A strand with both of its ends labelled is whole.
  const isWhole = /^[35]\W.*[35]\W+$/.test((lines[0] ?? "").slice(0, 2 * WRAP_WIDTHS.max));
  if (join || eachLine || !isEven || isWhole || width < WRAP_WIDTHS.min || width > WRAP_WIDTHS.max) return;

  const choices: OptionChoice[] = [
    { label: "They are one strand", options: { join: true } },
    { label: "Each line is a strand", options: { eachLine: true } },
  ];
  refuse(
    fail("ambiguous_wrapping", `These lines have ${width} letters each, so they may be one wrapped strand.`, {
      choices,
    }),
  );
}

function refuseFormat(message: string): never {
  refuse(fail("unsupported_format", message));
}
