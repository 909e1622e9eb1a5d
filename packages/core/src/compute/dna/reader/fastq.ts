import type { ErrorCode } from "../../../error-codes.ts";
import { quote } from "../../../text/printable.ts";
import { counted } from "../../../text/wording.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import { lineEnd, type Table, tableOf, translate, translateBackwards, viewOf } from "./fast-path.ts";
import {
  baseTable,
  type Converted,
  characterAt,
  isBackwards,
  type Job,
  type Place,
  refuseAt,
  refuseLetter,
} from "./job.ts";
import { Strand } from "./strand.ts";

const FASTQ_MARK = 0x40;
const PLUS = 0x2b;

/** "!" to "~". */
const QUALITIES = String.fromCharCode(...Array.from({ length: 94 }, (_, score) => 33 + score));

export async function convertFastq(chunks: Chunks, job: Job): Promise<Converted> {
  const reader = new FastqReader(job);

  for await (const block of lineBlocks(chunks)) {
    const view = viewOf(block);
    for (let index = 0; index < block.length; ) {
      index = reader.readPlainRecords(view, index);
      if (index === block.length) break;

      const end = lineEnd(view, index, block.length);
      if (reader.readLine(block.subarray(index, end))) await reader.writeRecord();
      index = end + 1;
    }
    if (job.output.room <= 0) await job.output.flush();
  }
  reader.end();

  const notes = job.width ? [`FASTQ is never wrapped, so ${job.optionName("width")} changed nothing.`] : [];
  return { format: "fastq", records: reader.records, notes };
}

class FastqReader {
  records = 0;
  private line = 0;
  private expecting: "header" | "bases" | "qualities" = "header";
  private header = new Uint8Array();
  private readonly baseTable: Table;
  private readonly qualityTable = tableOf(QUALITIES, QUALITIES);
  private readonly bases: Strand;
  private readonly qualities: Strand;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.baseTable = baseTable(job);
    this.bases = new Strand(this.baseTable, isBackwards(job));
    this.qualities = new Strand(this.qualityTable, isBackwards(job));
  }

  /**
   * Converts sound four-line records straight into the output, and returns where they end. Whatever else
   * comes, be it wrapped, damaged or cut by the block's end, is left for `readLine` to judge.
   */
  readPlainRecords(from: DataView, start: number): number {
    if (this.expecting !== "header") return start;

    const { output } = this.job;
    const end = from.byteLength;
    const convert = isBackwards(this.job) ? translateBackwards : translateForwards;
    output.reserve(end - start);
    const to = output.view;

    let index = start;
    for (let length = 0; index < end && from.getUint8(index) === FASTQ_MARK; ) {
      const bases = lineEnd(from, index, end) + 1;
      // Reads are mostly of one length. A wrong guess would take in a line feed, which is no base.
      if (bases + length >= end || from.getUint8(bases + length) !== LINE_FEED) {
        length = lineEnd(from, bases, end) - bases;
      }
      const plus = bases + length + 1;
      if (plus >= end || from.getUint8(plus) !== PLUS) break;

      const qualities = from.getUint8(plus + 1) === LINE_FEED ? plus + 2 : plus + bases - index;
      const last = qualities + length;
      if (last >= end || from.getUint8(last) !== LINE_FEED) break;
      if (qualities > plus + 2 && !areSame(from, index + 1, plus + 1, bases - index - 1)) break;

      const at = output.length + bases - index;
      if (!convert(this.baseTable, from, bases, length, to, at)) break;
      if (!convert(this.qualityTable, from, qualities, length, to, at + length + 3)) break;

      output.add(from, index, bases);
      to.setUint8(at + length, LINE_FEED);
      to.setUint8(at + length + 1, PLUS);
      to.setUint8(at + length + 2, LINE_FEED);
      to.setUint8(at + 2 * length + 3, LINE_FEED);
      output.length = at + 2 * length + 4;

      this.records++;
      this.line += 4;
      index = last + 1;
    }
    return index;
  }

  /** Takes one line, without its end. Returns whether that completed a record. */
  readLine(line: Uint8Array): boolean {
    this.line++;
    if (this.expecting === "header") this.readHeader(line);
    else if (this.expecting === "qualities") this.readQualities(trimmed(line));
    else if (line[0] === PLUS) this.readPlus(trimmed(line));
    else this.readBases(trimmed(line));

    return this.expecting === "qualities" && this.qualities.length === this.bases.length;
  }

  async writeRecord(): Promise<void> {
    const { output } = this.job;
    const emptyLine = this.bases.length === 0 ? "\n" : "";

    output.add(viewOf(this.header), 0, this.header.length);
    output.addText(`\n${emptyLine}`);
    while (!this.bases.drain(output, 0)) await output.flush();
    output.addText(`+\n${emptyLine}`);
    while (!this.qualities.drain(output, 0)) await output.flush();
    this.expecting = "header";
  }

  end(): void {
    if (this.expecting === "bases")
      this.refuse("truncated_record", "The file ends before this record's + line.");
    if (this.expecting === "qualities")
      this.refuse("truncated_record", `The file ends with ${this.tally()}.`);
  }

  private readHeader(line: Uint8Array): void {
    if (trimmed(line).length === 0) return;

    this.records++;
    this.header = new Uint8Array(line);
    this.expecting = "bases";
    if (line[0] !== FASTQ_MARK) {
      const found = quote(characterAt(line, 0));
      const message = `Record ${this.records} should begin here with "@", not ${found}.`;
      refuseAt({ line: this.line }, "invalid_record", message);
    }
  }

  private readBases(line: Uint8Array): void {
    if (line[0] === FASTQ_MARK) this.refuse("invalid_record", "A header comes before this record's + line.");

    const stop = this.bases.add(viewOf(line), 0, line.length);
    if (stop < line.length) refuseLetter(this.job, this.place(), characterAt(line, stop), stop + 1);
  }

  private readPlus(line: Uint8Array): void {
    const header = trimmed(this.header);
    const repeats =
      line.length === header.length && line.every((byte, at) => at === 0 || byte === header[at]);
    if (line.length > 1 && !repeats) this.refuse("invalid_record", "The + line does not repeat the header.");
    this.expecting = "qualities";
  }

  private readQualities(line: Uint8Array): void {
    const { qualities, bases } = this;
    // "@" is a quality too. Only one that does not fit is taken for the next record's header.
    const isNextHeader = line[0] === FASTQ_MARK && qualities.length + line.length > bases.length;
    if (line.length === 0 || (isNextHeader && qualities.length > 0)) {
      this.line -= Number(isNextHeader);
      this.refuse("quality_mismatch", `It has ${this.tally()}.`);
    }

    const stop = qualities.add(viewOf(line), 0, line.length);
    if (stop < line.length) {
      const message = `${quote(characterAt(line, stop))} at position ${stop + 1} is not a quality, "!" to "~".`;
      refuseAt(this.place(), "invalid_quality", message, stop + 1);
    }
    if (qualities.length > bases.length) this.refuse("quality_mismatch", `It has ${this.tally()}.`);
  }

  private tally(): string {
    return `${counted(this.qualities.length, "quality", "qualities")} for ${counted(this.bases.length, "base")}`;
  }

  private place(): Place {
    return { line: this.line, record: { number: this.records, header: this.header } };
  }

  private refuse(code: ErrorCode, message: string): never {
    refuseAt(this.place(), code, message);
  }
}

const translateForwards: typeof translateBackwards = (table, from, start, count, to, at) =>
  translate(table, from, start, start + count, to, at) === start + count;

/** A line without the spaces that an editor may leave at its end. */
function trimmed(line: Uint8Array): Uint8Array {
  return line.subarray(0, line.findLastIndex((byte) => byte !== 0x20 && byte !== 0x09) + 1);
}

function areSame(view: DataView, first: number, second: number, count: number): boolean {
  let done = 0;
  while (done < count && view.getUint8(first + done) === view.getUint8(second + done)) done++;
  return done === count;
}
