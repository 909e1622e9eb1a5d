import type { ErrorCode } from "../../../error-codes.ts";
import { quote } from "../../../text/printable.ts";
import { counted } from "../../../text/wording.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import type { Conversion } from "./conversion.ts";
import { isCommentMark } from "./formats.ts";
import { type InputLocation, refuseAt, refuseLetter, textAt } from "./invalid-letters.ts";
import { Strand } from "./strand.ts";

const FASTQ_PREFIX = 0x40;
const PLUS = 0x2b;

export async function convertFastq(chunks: Chunks, conversion: Conversion): Promise<void> {
  const { output, width, notes } = conversion;
  const reader = new FastqReader(conversion);

  for await (const block of lineBlocks(chunks, { advice: "Save a longer strand as FASTA." })) {
    for (let index = 0; index < block.length; ) {
      if (output.room <= 0) await output.flush();
      const read = reader.convertSoundRecords(block, index);
      index += read;
      if (read > 0) continue;

      const end = block.indexOf(LINE_FEED, index);
      if (reader.readLine(block, index, end)) await reader.writeRecord();
      index = end + 1;
    }
  }
  reader.end();

  if (width) notes.push("FASTQ is never wrapped, so the width changed nothing.");
}

class FastqReader {
  private line = 0;
  private expecting: "header" | "bases" | "qualities" = "header";
  private header = new Uint8Array();
  private readonly bases: Strand;
  private readonly qualities: Strand;
  private readonly conversion: Conversion;

  constructor(conversion: Conversion) {
    this.conversion = conversion;
    this.bases = new Strand(conversion);
    this.qualities = new Strand(conversion, this.bases);
  }

  /**
   * The fast path: converts four-line records straight into the output, and returns how many bytes it read.
   * Records that are wrapped, damaged or cut by the window's end are left for `readLine`.
   */
  convertSoundRecords(block: Uint8Array, start: number): number {
    const { conversion } = this;
    const { workspace, output, isBackwards } = conversion;
    // The first record goes through `readLine`, which keeps it for the preview.
    if (this.expecting !== "header" || !conversion.first) return 0;

    const from = workspace.load(block, start);
    const read = workspace.kernel.convertReads(from, workspace.windowEnd - start, output.end, isBackwards);
    output.end += workspace.count(0);
    conversion.records += workspace.count(1);
    this.line += 4 * workspace.count(1);
    return read;
  }

  /** Takes one line, without its end. Returns whether that completed a record. */
  readLine(block: Uint8Array, start: number, lineEnd: number): boolean {
    const end = trimmedEnd(block, start, lineEnd);
    this.line++;
    if (this.expecting === "header") {
      if (end > start) this.readHeader(block.subarray(start, lineEnd));
    } else if (this.expecting === "qualities") this.readQualities(block, start, end);
    else if (block[start] === PLUS) this.readPlus(block.subarray(start, end));
    else this.readBases(block, start, end);

    return this.expecting === "qualities" && this.qualities.length === this.bases.length;
  }

  async writeRecord(): Promise<void> {
    const { output } = this.conversion;
    const isEmpty = this.bases.length === 0;

    await output.add(this.header);
    output.addByte(LINE_FEED);
    while (!this.bases.drain(0)) await output.flush();
    if (isEmpty) output.addByte(LINE_FEED);
    output.addByte(PLUS);
    output.addByte(LINE_FEED);
    while (!this.qualities.drain(0)) await output.flush();
    if (isEmpty) output.addByte(LINE_FEED);
    this.expecting = "header";
  }

  end(): void {
    if (this.expecting === "bases")
      this.refuse("truncated_record", "The file ends before this record's + line.");
    if (this.expecting === "qualities")
      this.refuse("truncated_record", `The file ends with ${this.lengths()}.`);
  }

  private readHeader(line: Uint8Array): void {
    const { conversion } = this;
    // After the first record, a line that looks like a comment may be a damaged record's qualities.
    if (conversion.records === 0 && isCommentMark(line[0])) return void conversion.commentLines++;

    conversion.records++;
    this.header = new Uint8Array(line);
    this.expecting = "bases";
    if (line[0] !== FASTQ_PREFIX) {
      const found = quote(textAt(conversion, line, 0).text);
      const message = `Record ${conversion.records} should begin here with "@", not ${found}.`;
      refuseAt({ line: this.line }, "invalid_record", message);
    }
  }

  private readBases(block: Uint8Array, start: number, end: number): void {
    const { conversion } = this;
    if (block[start] === FASTQ_PREFIX)
      this.refuse("invalid_record", "A header comes before this record's + line.");

    const stop = this.bases.add(block, start, end);
    if (stop < end)
      refuseLetter(conversion, this.place(), textAt(conversion, block, stop).text, stop - start + 1);
  }

  private readPlus(line: Uint8Array): void {
    const { header } = this;
    const repeats =
      line.length === trimmedEnd(header, 0, header.length) &&
      line.every((byte, at) => at === 0 || byte === header[at]);
    if (line.length > 1 && !repeats) this.refuse("invalid_record", "The + line does not repeat the header.");
    this.expecting = "qualities";
  }

  private readQualities(block: Uint8Array, start: number, end: number): void {
    const { qualities, bases } = this;
    // "@" is also a quality, so the line is the next header only if it is too long to be qualities.
    const isNextHeader = block[start] === FASTQ_PREFIX && qualities.length + end - start > bases.length;
    if (end === start || (isNextHeader && qualities.length > 0)) {
      this.line -= Number(isNextHeader);
      this.refuse("quality_mismatch", `It has ${this.lengths()}.`);
    }

    const stop = qualities.add(block, start, end);
    if (stop < end) {
      const position = stop - start + 1;
      const found = quote(textAt(this.conversion, block, stop).text);
      const message = `${found} at position ${position} is not a quality, "!" to "~".`;
      refuseAt(this.place(), "invalid_quality", message, { position: position });
    }
    if (qualities.length > bases.length) this.refuse("quality_mismatch", `It has ${this.lengths()}.`);
  }

  private lengths(): string {
    return `${counted(this.qualities.length, "quality", "qualities")} for ${counted(this.bases.length, "base")}`;
  }

  private place(): InputLocation {
    return { line: this.line, record: { number: this.conversion.records, header: this.header } };
  }

  private refuse(code: ErrorCode, message: string): never {
    refuseAt(this.place(), code, message);
  }
}

/** Where a line ends, without the spaces that an editor may leave there. */
function trimmedEnd(block: Uint8Array, start: number, lineEnd: number): number {
  let end = lineEnd;
  while (end > start && (block[end - 1] === 0x20 || block[end - 1] === 0x09)) end--;
  return end;
}
