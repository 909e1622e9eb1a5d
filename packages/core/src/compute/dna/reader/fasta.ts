// Reads FASTA as a state machine over blocks of bytes. Headers are copied to the output, and a record's bases collect
// in a `Strand`, which is written out when the next header or the end comes. The reader stops whenever the output
// buffer is full, and goes on from the same byte once the buffer has been flushed.

import { KIB } from "../../../limits.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import type { Conversion } from "./conversion.ts";
import { isCommentMark } from "./formats.ts";
import { refuseLetter, textAt } from "./invalid-letters.ts";
import { Strand } from "./strand.ts";

const FASTA_PREFIX = 0x3e;

/** A chromosome may be one line, so lines longer than this are read in pieces. */
const WHOLE_LINE_BYTES = 64 * KIB;
/** This much of a header is kept, to name its record in a message. */
const NAME_BYTES = 64;

export async function convertFasta(chunks: Chunks, conversion: Conversion): Promise<void> {
  const { output } = conversion;
  const reader = new FastaReader(conversion);

  for await (const block of lineBlocks(chunks, { cutPast: WHOLE_LINE_BYTES })) {
    let index = reader.read(block, 0);
    while (index < block.length) {
      await output.flush();
      index = reader.read(block, index);
    }
  }
  while (!reader.writeStrand()) await output.flush();
}

class FastaReader {
  /** What the next byte belongs to. At "record end", a header waits for the previous record to be written out. */
  private state: "header" | "comment" | "bases" | "record end" = "bases";
  private line = 1;
  /** How many characters of this line have been read. */
  private column = 0;
  /** How many bases the record had when this line began. */
  private lengthBeforeLine = 0;
  /** The length of the record's first line, at which its output is wrapped. It is 0 until that line ends. */
  private firstWidth = 0;
  private readonly name = new Uint8Array(NAME_BYTES);
  private nameLength = 0;
  private readonly strand: Strand;
  private readonly conversion: Conversion;

  constructor(conversion: Conversion) {
    this.conversion = conversion;
    this.strand = new Strand(conversion);
  }

  /** Reads until the block ends or the output is full. Returns where it stopped. */
  read(block: Uint8Array, start: number): number {
    let index = start;
    while (index < block.length && this.conversion.output.room > 0) {
      const isLineStart = this.strand.length === this.lengthBeforeLine;
      if (this.state === "header") index = this.copyHeader(block, index);
      else if (this.state === "comment") index = this.skipComment(block, index);
      else if (this.state === "record end") this.beginRecord(block, index);
      else if (isLineStart && block[index] === FASTA_PREFIX) this.state = "record end";
      else if (isLineStart && isCommentMark(block[index])) this.state = "comment";
      else index = this.readBases(block, index);
    }
    return index;
  }

  /** Writes out the record's bases. False if the output filled first, and this must be called again. */
  writeStrand(): boolean {
    return this.strand.drain(this.conversion.width ?? this.firstWidth);
  }

  private beginRecord(block: Uint8Array, start: number): void {
    if (!this.writeStrand()) return;

    this.conversion.records++;
    this.state = "header";
    this.firstWidth = 0;

    let length = 0;
    for (; length < NAME_BYTES && (block[start + length] ?? LINE_FEED) !== LINE_FEED; length++) {
      this.name[length] = block[start + length] as number;
    }
    this.nameLength = length;
  }

  /** Copies as much of the header as the block holds and the output takes. Like those below, it returns the next index. */
  private copyHeader(block: Uint8Array, start: number): number {
    const { workspace, output } = this.conversion;
    const from = workspace.load(block, start);
    const size = workspace.kernel.copyLine(from, workspace.windowEnd - start, output.end);
    output.end += size;
    if (block[start + size] !== LINE_FEED) return start + size;

    output.addByte(LINE_FEED);
    return this.endLine(start + size);
  }

  private skipComment(block: Uint8Array, start: number): number {
    const end = block.indexOf(LINE_FEED, start);
    if (end < 0) return block.length;

    this.conversion.commentLines++;
    return this.endLine(end);
  }

  /** Reads a record's first line alone, to learn its width, and after that many lines at once. */
  private readBases(block: Uint8Array, start: number): number {
    const { strand } = this;
    const before = strand.length;
    const stop = strand.add(block, start, block.length, this.firstWidth);
    if (stop === start && block[stop] !== LINE_FEED) return this.skipSpaceOrRefuse(block, stop);

    // Every byte that was read is either a base or a line feed.
    const lineFeeds = stop - start - (strand.length - before);
    if (lineFeeds > 0) {
      this.line += lineFeeds;
      this.column = 0;
      while (block[stop - this.column - 1] !== LINE_FEED) this.column++;
      this.lengthBeforeLine = strand.length - this.column;
    } else this.column += stop - start;
    return block[stop] === LINE_FEED ? this.endLine(stop) : stop;
  }

  /** Returns where the next line begins. */
  private endLine(end: number): number {
    this.state = "bases";
    this.line++;
    this.column = 0;
    this.lengthBeforeLine = this.strand.length;
    this.firstWidth ||= this.strand.length;
    return end + 1;
  }

  /** Handles a character that is not a base. White space is skipped, and anything else is refused. */
  private skipSpaceOrRefuse(block: Uint8Array, index: number): number {
    const { conversion, line } = this;
    const { text, end } = textAt(conversion, block, index);
    const stray = text.trimStart();
    this.column += text.length - stray.length;
    if (stray === "") return end;

    const record = { number: conversion.records, header: this.name.subarray(0, this.nameLength) };
    refuseLetter(conversion, { line, record }, stray, this.column + 1);
  }
}
