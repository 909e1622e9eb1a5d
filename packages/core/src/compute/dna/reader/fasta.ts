import { KIB } from "../../../limits.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import { lineEnd, viewOf } from "./fast-path.ts";
import {
  baseTable,
  type Converted,
  characterAt,
  isBackwards,
  type Job,
  refuseLetter,
  spaceAt,
} from "./job.ts";
import { Strand } from "./strand.ts";

const FASTA_MARK = 0x3e;

/** A chromosome may be one line, so lines longer than this are read in pieces. */
const WHOLE_LINE_BYTES = 64 * KIB;
/** As much of a header as is kept to name its record in a message. */
const NAME_BYTES = 64;
/** Past this many letters, a record is worth reading many lines at a time. */
const LONG_RECORD = 2000;
const TRIES = 4;

export async function convertFasta(chunks: Chunks, job: Job): Promise<Converted> {
  const { output } = job;
  const reader = new FastaReader(job);

  for await (const block of lineBlocks(chunks, WHOLE_LINE_BYTES)) {
    const view = viewOf(block);
    for (let index = reader.read(block, view, 0); index < block.length; ) {
      while (!reader.drain()) await output.flush();
      reader.beginRecord(block, index);
      index = reader.read(block, view, index);
    }
    if (output.room <= 0) await output.flush();
  }
  while (!reader.drain()) await output.flush();

  return { format: "fasta", records: reader.records, notes: [] };
}

class FastaReader {
  records = 0;
  private line = 1;
  /** How many characters of this line have been read, and how long the strand was before it. */
  private column = 0;
  private lengthBeforeLine = 0;
  private firstWidth = 0;
  private triesLeft = TRIES;
  private isInHeader = false;
  private readonly name = new Uint8Array(NAME_BYTES);
  private nameLength = 0;
  private readonly strand: Strand;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.strand = new Strand(baseTable(job), isBackwards(job));
  }

  beginRecord(block: Uint8Array, start: number): void {
    this.records++;
    this.isInHeader = true;
    this.firstWidth = 0;
    this.triesLeft = TRIES;
    this.lengthBeforeLine = 0;

    let length = 0;
    for (; length < NAME_BYTES && (block[start + length] ?? LINE_FEED) !== LINE_FEED; length++) {
      this.name[length] = block[start + length] as number;
    }
    this.nameLength = length;
  }

  /** Reads until the next record's header, or the end of the block. Returns where it stopped. */
  read(block: Uint8Array, view: DataView, start: number): number {
    const { strand } = this;
    const end = block.length;
    let index = this.isInHeader ? this.copyHeader(view, start, end) : start;

    while (index < end) {
      const stop = strand.add(view, index, end);
      if (stop < end && view.getUint8(stop) === LINE_FEED) {
        this.endLine();
        index =
          strand.length > LONG_RECORD && this.triesLeft > 0 ? this.readEvenLines(block, stop + 1) : stop + 1;
        continue;
      }

      this.column += stop - index;
      if (stop === end || (block[stop] === FASTA_MARK && strand.length === this.lengthBeforeLine))
        return stop;
      index = stop + this.skipSpace(block, stop);
    }
    return end;
  }

  drain(): boolean {
    return this.strand.drain(this.job.output, this.job.width ?? this.firstWidth);
  }

  /** Reads on from the start of a line, for as long as lines are as wide as the record's first. */
  private readEvenLines(block: Uint8Array, start: number): number {
    const { strand, firstWidth } = this;
    let index = start;
    for (let lines = 1; lines > 0 && block[index + firstWidth] === LINE_FEED; ) {
      lines = strand.addLines(block.subarray(index), firstWidth);
      index += lines * (firstWidth + 1);
      this.line += lines;
      // Setting out costs as much as many lines, so a record that disappoints is left to the plain loop.
      if (lines === 0) this.triesLeft--;
      else this.triesLeft = TRIES;
    }
    this.lengthBeforeLine = strand.length;
    return index;
  }

  private copyHeader(view: DataView, start: number, end: number): number {
    const stop = lineEnd(view, start, end);
    const next = Math.min(stop + 1, end);
    this.job.output.add(view, start, next);

    this.isInHeader = stop === end;
    if (!this.isInHeader) this.endLine();
    return next;
  }

  private endLine(): void {
    this.line++;
    this.column = 0;
    this.lengthBeforeLine = this.strand.length;
    if (this.firstWidth === 0) this.firstWidth = this.strand.length;
  }

  private skipSpace(block: Uint8Array, index: number): number {
    this.column++;
    const size = spaceAt(block, index);
    if (size > 0) return size;

    const record = { number: this.records, header: this.name.subarray(0, this.nameLength) };
    refuseLetter(this.job, { line: this.line, record }, characterAt(block, index), this.column);
  }
}
