// Text with no header: a strand a line, or one strand over many lines.
import { grouped } from "../../../text/wording.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import { unlabelled } from "../ends.ts";
import { compressRuns } from "../runs.ts";
import type { Conversion } from "./conversion.ts";
import { isCommentMark, isNumbered } from "./formats.ts";
import { indexOfFilled, refuseAt, refuseIfTable, refuseLetter } from "./invalid-letters.ts";
import { RunsReader } from "./runs-reader.ts";
import { Strand } from "./strand.ts";

/** Sequence files are wrapped at 50 to 120 letters. Shorter lines of one length are primers or barcodes. */
const WRAPPED = { least: 50, most: 120 };

const encoder = new TextEncoder();

export async function convertPlain(chunks: Chunks, conversion: Conversion): Promise<void> {
  const { operation, output, width = 0 } = conversion;
  const strand = new Strand(conversion);
  const numbered = operation !== "expand" && isNumbered(conversion.opening);
  const reader =
    operation === "expand"
      ? new RunsReader(conversion, strand)
      : new BasesReader(conversion, strand, numbered);
  let line = 0;

  /** Returns a promise only if it must wait, since waiting at every short line would double the time. */
  function endStrand(): Promise<void> | undefined {
    reader.endStrand();
    if (strand.length === 0) return undefined;

    conversion.records++;
    // A count must stay with its letter, so runs are never wrapped.
    if (operation === "compress") return output.add(encoder.encode(`${compressRuns(strand.takeText())}\n`));
    return strand.drain(width) ? undefined : drainRest();
  }
  async function drainRest(): Promise<void> {
    do await output.flush();
    while (!strand.drain(width));
  }

  for await (const block of lineBlocks(chunks, { advice: "Save a longer strand as FASTA." })) {
    for (let start = 0; start < block.length; start++) {
      line++;
      if (isCommentMark(block[start])) {
        conversion.commentLines++;
        start = block.indexOf(LINE_FEED, start);
        continue;
      }

      start = reader.readLine(block, start, line);
      const writing = numbered || conversion.join ? undefined : endStrand();
      if (writing) await writing;
    }
  }
  await endStrand();
  conversion.notes.push(...reader.notes());
}

class BasesReader {
  private readonly conversion: Conversion;
  private readonly strand: Strand;
  private readonly numbered: boolean;
  private firstPosition: number | undefined;
  private misnumbered: string | undefined;
  private firstLength = 0;
  private lastLength = 0;
  private isEven = true;
  /** The end that this strand runs from, if a label has said. */
  private from: string | undefined;

  constructor(conversion: Conversion, strand: Strand, numbered: boolean) {
    this.conversion = conversion;
    this.strand = strand;
    this.numbered = numbered;
  }

  /** Returns where the line ends. */
  readLine(block: Uint8Array, start: number, line: number): number {
    const { strand } = this;
    const before = strand.length;
    let end = strand.add(block, start, block.length);
    if (block[end] !== LINE_FEED) {
      // The line has other characters than bases, so it is read again as text.
      end = block.indexOf(LINE_FEED, end);
      strand.length = before;
      this.readText(this.conversion.labels.decode(block.subarray(start, end)), line);
    }

    const length = strand.length - before;
    if (length > 0) {
      this.isEven &&= this.lastLength === this.firstLength;
      this.firstLength ||= length;
      this.lastLength = length;
    }
    return end;
  }

  /** A template that runs from 5′ is transcribed from its far end. */
  endStrand(): void {
    const { conversion, from = this.numbered ? "5" : "3" } = this;
    if (conversion.template) conversion.isBackwards = from === "5";
    this.from = undefined;
  }

  notes(): string[] {
    if (this.misnumbered) return [this.misnumbered];

    const { firstLength, lastLength, isEven } = this;
    const { records, optionName } = this.conversion;
    const isUsualWidth = firstLength >= WRAPPED.least && firstLength <= WRAPPED.most;
    if (records < 2 || !isEven || !isUsualWidth || lastLength > firstLength) return [];
    return [`Each line was read as a strand. If they are one wrapped strand, use ${optionName("join")}.`];
  }

  private readText(whole: string, line: number): void {
    const { conversion } = this;
    const rest = this.numbered ? this.afterPosition(whole, line) : whole;
    if (!this.numbered) refuseIfTable(conversion, whole, line);

    const found = unlabelled(rest, conversion.template);
    if (!found.ok) refuseAt({ line }, found.error.code, found.error.message);

    const { strand: text, offset, from } = found.value;
    if (from && this.from && from !== this.from) {
      refuseAt(
        { line },
        "unsupported_format",
        `This line runs from ${from}', but an earlier line of the strand runs from ${this.from}'.`,
      );
    }
    this.from ??= from;
    const bases = text.replace(/\s+/g, "");
    const taken = this.strand.addText(bases);
    if (taken === bases.length) return;

    const index = indexOfFilled(text, taken);
    refuseLetter(conversion, { line }, text.slice(index), whole.length - rest.length + offset + index + 1);
  }

  /** A numbered line without its number. */
  private afterPosition(text: string, line: number): string {
    if (/^\s*(ORIGIN|\/\/)\s*$/i.test(text)) return "";

    const [prefix = "", digits] = /^\s*(\d+)\s/.exec(text) ?? [];
    if (digits === undefined) return text;

    this.firstPosition ??= Number(digits);
    const expected = this.firstPosition + this.strand.length;
    if (Number(digits) !== expected) {
      // Lines numbered 1, 2, 3 with a tab after the number are rows of a table.
      refuseIfTable(this.conversion, text, line);
      this.misnumbered ??= `Line ${grouped(line)} is numbered ${digits}, but follows base ${expected - 1}. The lines were read as one strand: is some of it missing?`;
    }
    return text.slice(prefix.length);
  }
}
