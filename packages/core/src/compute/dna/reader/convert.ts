import { KIB } from "../../../limits.ts";
import { fail, ok, type Result } from "../../../result.ts";
import { attempt, type Chunks, peek, refuse, textChunks } from "../../input/index.ts";
import { checkReplySize } from "../../reply-size.ts";
import { convertFasta } from "./fasta.ts";
import { convertFastq } from "./fastq.ts";
import type { Converted, Job, SequenceOptions } from "./job.ts";
import { Output, type Write } from "./output.ts";
import { convertPlain, isNumbered } from "./plain.ts";

/** The format is told from this much of the start. */
const OPENING_BYTES = 64 * KIB;

/**
 * Converts FASTA, FASTQ or plain strands, holding one record at a time. After a refusal, whatever was
 * written is only a part of the result.
 */
export function convertSequences(
  source: Chunks,
  options: SequenceOptions,
  write: Write,
): Promise<Result<Converted>> {
  return attempt(async () => {
    const { start, all } = await peek(textChunks(source), OPENING_BYTES);
    const opening = new TextDecoder().decode(start.subarray(0, OPENING_BYTES)).trimStart();

    const output = new Output(write);
    const converted = await convertAs(opening, all, options, output);
    if (converted.records === 0) {
      refuse(fail("empty_strand", "The input is empty. Give some bases, such as ACTG, or FASTA or FASTQ."));
    }
    await output.flush();
    return converted;
  });
}

function convertAs(
  opening: string,
  chunks: Chunks,
  options: SequenceOptions,
  output: Output,
): Promise<Converted> {
  const { operation } = options;
  const hasHeader = /^[>@]/.test(opening);
  const job: Job = { ...options, alphabet: options.alphabet ?? (hasHeader ? "iupac" : "acgt"), output };

  if (/^LOCUS\s/.test(opening)) {
    refuse(
      fail("unsupported_format", "This is a whole GenBank record. Give the lines after ORIGIN, or FASTA."),
    );
  }
  if (!hasHeader) return convertPlain(chunks, job, operation !== "expand" && isNumbered(opening));
  if (operation === "compress" || operation === "expand") {
    refuse(
      fail(
        "unsupported_format",
        `FASTA and FASTQ cannot hold runs. To ${operation}, give one strand a line.`,
      ),
    );
  }
  return opening.startsWith(">") ? convertFasta(chunks, job) : convertFastq(chunks, job);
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
