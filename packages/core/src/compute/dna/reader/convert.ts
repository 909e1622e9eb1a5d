import { KIB } from "../../../limits.ts";
import { catchRefusal, fail, ok, type Result, refuse, unwrap } from "../../../result.ts";
import { counted, grouped } from "../../../text/wording.ts";
import { type Chunks, LabelDecoder, peek, textChunks } from "../../input/index.ts";
import { checkReplySize } from "../../reply-size.ts";
import { type Alphabet, complement, pairing } from "../complement.ts";
import { transcribe } from "../transcribe.ts";
import { NO_START_CODON, type Shortfall } from "../translate.ts";
import type { Conversion, Converted, Format, SequenceOptions } from "./conversion.ts";
import { convertFasta } from "./fasta.ts";
import { convertFastq } from "./fastq.ts";
import { formatOf } from "./formats.ts";
import { Output, type Write } from "./output.ts";
import { convertPlain } from "./plain.ts";
import { withWorkspace } from "./workspace.ts";

/** The format is detected from this many bytes. */
const OPENING_BYTES = 64 * KIB;

const READERS = { fasta: convertFasta, fastq: convertFastq, plain: convertPlain };

/** Converts FASTA, FASTQ or plain strands, holding one record at a time. After a refusal, the output is incomplete. */
export function convertSequences(
  source: Chunks,
  options: SequenceOptions,
  write: Write,
): Promise<Result<Converted>> {
  return catchRefusal(async () => {
    refuseStrayOptions(options);
    const { start, all } = await peek(textChunks(source), OPENING_BYTES);
    // Only ASCII is searched for here, so the encoding does not matter.
    const opening = new TextDecoder().decode(start.subarray(0, OPENING_BYTES));
    const format = formatOf(opening, options);
    const { operation, template = false } = options;
    const { alphabet = format === "plain" && operation !== "translate" ? "acgt" : "iupac" } = options;
    const [letters, results] = letterTable({ ...options, alphabet }, format);

    return withWorkspace(letters, results, (workspace) =>
      convert(all, {
        ...options,
        format,
        alphabet,
        isBackwards: operation === "revcomp" || operation === "reverse" || template,
        assumedEnd: format === "plain" ? undefined : "5",
        shortfalls: {},
        opening,
        labels: new LabelDecoder(),
        workspace,
        output: new Output(workspace, write),
        records: 0,
        commentLines: 0,
        notes: [],
        first: undefined,
      }),
    );
  });
}

function refuseStrayOptions({ operation, template, fromStart, join, eachLine }: SequenceOptions): void {
  const stray = (message: string): never => refuse(fail("invalid_options", message));
  if (template && operation !== "transcribe") stray("Only transcribe takes a template strand.");
  if (fromStart && operation !== "translate") stray("Only translate can begin at the start codon.");
  if (join && eachLine) stray("The lines are either joined or read one by one. Choose one.");
}

/** The letters that an operation accepts, and the letter that each becomes as it is read. */
function letterTable(
  { operation, alphabet, template }: SequenceOptions & { alphabet: Alphabet },
  format: Format,
): [string, string] {
  const [letters] = pairing(alphabet);
  if (operation === "translate") {
    // A hyphen is a gap in FASTA. Elsewhere it may as well stand between codons, so it is refused.
    const accepted = `${format === "plain" ? letters.replace(/[.-]/g, "") : letters}TU`;
    return [accepted, accepted];
  }
  if (operation === "transcribe") return [letters, unwrap(transcribe(letters, { alphabet, template }))];
  const isPairing = operation === "complement" || operation === "revcomp";
  return [letters, isPairing ? unwrap(complement(letters, { alphabet })) : letters];
}

const SHORTFALLS: Record<Shortfall, string> = {
  leftover: "one or two bases after the last whole codon, which were left out",
  "no start": "no start codon, and so no amino acids",
  "no stop": "no stop codon after the start, so reading went on to the last whole codon",
};

function templateNote({ assumedEnd, records }: Conversion): string {
  const order = assumedEnd === "5" ? "last base" : "first base";
  return `Took the ${assumedEnd}′ end of ${records > 1 ? "each" : "the"} template to come first, so the mRNA begins opposite its ${order}.`;
}

async function convert(chunks: Chunks, conversion: Conversion): Promise<Converted> {
  await READERS[conversion.format](chunks, conversion);

  const { format, records, notes, first, commentLines, labels, output } = conversion;
  if (records === 0) {
    refuse(fail("empty_strand", "The input is empty. Give some bases, such as ACTG, or FASTA or FASTQ."));
  }
  if (conversion.shortfalls["no start"] === records) refuse(NO_START_CODON);
  await output.flush();
  for (const [shortfall, count] of Object.entries(conversion.shortfalls)) {
    const which =
      records === 1
        ? "The strand has"
        : `${grouped(count)} of ${grouped(records)} strands ${count === 1 ? "has" : "have"}`;
    notes.push(`${which} ${SHORTFALLS[shortfall as Shortfall]}.`);
  }

  if (conversion.template && conversion.assumedEnd) notes.push(templateNote(conversion));
  if (commentLines > 0) notes.push(`Skipped ${counted(commentLines, "comment line")}.`);
  return { format, records, notes: [...notes, ...labels.notes], first };
}

/** `convertSequences` for a text, whose result must fit in a reply. Plain strands end without a line feed. */
export async function convertText(
  text: string,
  options: SequenceOptions,
): Promise<Result<Converted & { text: string }>> {
  const decoder = new TextDecoder();
  let result = "";
  let size = 0;

  const converted = await convertSequences([new TextEncoder().encode(text)], options, (bytes) => {
    const piece = decoder.decode(bytes, { stream: true });
    size += JSON.stringify(piece).length;
    const refusal = checkReplySize(size);
    if (refusal) refuse(refusal);
    result += piece;
  });
  if (!converted.ok) return converted;
  return ok({ ...converted.value, text: converted.value.format === "plain" ? result.slice(0, -1) : result });
}
