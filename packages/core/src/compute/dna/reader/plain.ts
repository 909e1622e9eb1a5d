// Text with no header: a strand a line, or one strand over many lines.
import { decodeText } from "../../../text/decode.ts";
import { grouped } from "../../../text/wording.ts";
import { type Chunks, lineBlocks } from "../../input/index.ts";
import { compressRuns, expand } from "../index.ts";
import { lineEnd, viewOf } from "./fast-path.ts";
import {
  baseTable,
  type Converted,
  characterAt,
  isBackwards,
  type Job,
  refuseAt,
  refuseLetter,
  spaceAt,
} from "./job.ts";
import { Strand } from "./strand.ts";

/** Sequence files are wrapped at 50 to 120 letters. Shorter lines of one length are primers or barcodes. */
const WRAPPED = { least: 50, most: 120 };
const POSITION = /^\s*(\d+)\s/;
const POSITION_BYTES = 24;

/** Whether a text begins as GenBank's sequences do, each line with its position. */
export function isNumbered(opening: string): boolean {
  return /^(ORIGIN\s+)?\d+[^\S\n]+[a-z]/i.test(opening);
}

export async function convertPlain(chunks: Chunks, job: Job, numbered: boolean): Promise<Converted> {
  const reader = job.operation === "expand" ? new RunsReader(job) : new BasesReader(job, numbered);
  const isOneStrand = numbered || job.join;
  let records = 0;
  let line = 0;

  for await (const block of lineBlocks(chunks)) {
    const view = viewOf(block);
    for (let start = 0; start < block.length; ) {
      const end = lineEnd(view, start, block.length);
      reader.read(block, view, start, end, ++line);
      start = end + 1;
      if (isOneStrand || reader.isEmpty) continue;

      records++;
      while (!reader.drain()) await job.output.flush();
    }
  }
  if (!reader.isEmpty) {
    records++;
    while (!reader.drain()) await job.output.flush();
  }
  return { format: "plain", records, notes: reader.notes(records) };
}

class BasesReader {
  private readonly strand: Strand;
  private readonly job: Job;
  private readonly numbered: boolean;
  private firstPosition: number | undefined;
  private misnumbered: string | undefined;
  private firstLength = 0;
  private lastLength = 0;
  private isEven = true;

  constructor(job: Job, numbered: boolean) {
    this.job = job;
    this.numbered = numbered;
    this.strand = new Strand(baseTable(job), isBackwards(job));
  }

  get isEmpty(): boolean {
    return this.strand.length === 0;
  }

  read(block: Uint8Array, view: DataView, start: number, end: number, line: number): void {
    const before = this.strand.length;
    let index = this.numbered ? start + this.readPosition(block.subarray(start, end), line) : start;

    for (index = this.strand.add(view, index, end); index < end; index = this.strand.add(view, index, end)) {
      const size = spaceAt(block, index);
      if (size === 0) {
        const position = decodeText(block.subarray(start, index)).text.length + 1;
        refuseLetter(this.job, { line }, characterAt(block, index), position);
      }
      index += size;
    }

    const length = this.strand.length - before;
    if (length === 0) return;
    this.isEven &&= this.lastLength === this.firstLength;
    this.firstLength ||= length;
    this.lastLength = length;
  }

  drain(): boolean {
    const { operation, output, width = 0 } = this.job;
    if (operation !== "compress") return this.strand.drain(output, width);

    // A count must stay with its letter, so runs are never wrapped.
    if (!this.isEmpty) output.addText(`${compressRuns(this.strand.takeText())}\n`);
    return output.room > 0;
  }

  notes(records: number): string[] {
    if (this.misnumbered) return [this.misnumbered];

    const { firstLength, lastLength, isEven } = this;
    const isUsualWidth = firstLength >= WRAPPED.least && firstLength <= WRAPPED.most;
    if (records < 2 || !isEven || !isUsualWidth || lastLength > firstLength) return [];
    return [
      `Each line was read as a strand. If they are one wrapped strand, use ${this.job.optionName("join")}.`,
    ];
  }

  /** Returns how many of the line's bytes come before its bases. */
  private readPosition(bytes: Uint8Array, line: number): number {
    const opening = String.fromCharCode(...bytes.subarray(0, POSITION_BYTES));
    if (bytes.length <= POSITION_BYTES && /^\s*(ORIGIN|\/\/)\s*$/i.test(opening)) return bytes.length;

    const [prefix = "", digits] = POSITION.exec(opening) ?? [];
    if (digits === undefined) return 0;

    this.firstPosition ??= Number(digits);
    const expected = this.firstPosition + this.strand.length;
    if (Number(digits) !== expected) {
      this.misnumbered ??= `Line ${grouped(line)} is numbered ${digits}, but follows base ${expected - 1}. The lines were read as one strand: is some of it missing?`;
    }
    return prefix.length;
  }
}

/** Reads compressed strands. When lines are joined, a count may end one line and its letter begin the next. */
class RunsReader {
  private lines: { line: number; text: string; runs: string }[] = [];
  private readonly strand: Strand;
  private readonly job: Job;

  constructor(job: Job) {
    this.job = job;
    this.strand = new Strand(baseTable(job), false);
  }

  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  read(block: Uint8Array, _: DataView, start: number, end: number, line: number): void {
    const text = decodeText(block.subarray(start, end)).text;
    const runs = text.replace(/\s/g, "");
    if (runs !== "") this.lines.push({ line, text, runs });
  }

  drain(): boolean {
    if (!this.isEmpty) {
      const bases = new TextEncoder().encode(this.expanded());
      this.strand.add(viewOf(bases), 0, bases.length);
      this.lines = [];
    }
    return this.strand.drain(this.job.output, this.job.width ?? 0);
  }

  notes(): string[] {
    return [];
  }

  private expanded(): string {
    const result = expand(this.lines.map(({ runs }) => runs).join(""), this.job);
    if (result.ok) return result.value;

    const { code, message, position } = result.error;
    const { line, text, index } = this.locate(position ?? 1);
    if (code === "invalid_base") refuseLetter(this.job, { line }, text.slice(index), index + 1);
    const placed = message.replace(`position ${position}`, `position ${index + 1}`);
    refuseAt({ line }, code, placed, position && index + 1);
  }

  /** Where a position in the joined runs was in the text, spaces and all. */
  private locate(position: number): { line: number; text: string; index: number } {
    let left = position;
    for (const { line, text } of this.lines) {
      for (const { index } of text.matchAll(/\S/g)) if (--left === 0) return { line, text, index };
    }
    throw new RangeError(`There is no position ${position}.`);
  }
}
