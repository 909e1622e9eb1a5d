// Text with no header: a strand a line, or one strand over many lines.
import { counted, grouped } from "../../../text/wording.ts";
import { type Chunks, LINE_FEED, lineBlocks } from "../../input/index.ts";
import { indexOfFilled, unlabelled } from "../ends.ts";
import { compressRuns } from "../runs.ts";
import type { Conversion } from "./conversion.ts";
import { checkIsNotWrapped, isCommentMark, isNumbered } from "./formats.ts";
import { refuseAt, refuseIfTable, refuseLetter } from "./invalid-letters.ts";
import { RunsReader } from "./runs-reader.ts";
import { Strand } from "./strand.ts";

const encoder = new TextEncoder();

export async function convertPlain(chunks: Chunks, conversion: Conversion): Promise<void> {
  const { operation, output, width = 0 } = conversion;
  const strand = new Strand(conversion);
  const numbered = operation !== "expand" && isNumbered(conversion.opening);
  if (!numbered && operation !== "expand") checkIsNotWrapped(conversion.opening, conversion);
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
}

class BasesReader {
  private readonly conversion: Conversion;
  private readonly strand: Strand;
  private readonly numbered: boolean;
  private firstPosition: number | undefined;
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
    return end;
  }

  /** A template that runs from 5′ is transcribed from its far end. */
  endStrand(): void {
    const { conversion, from = this.numbered ? "5" : "3" } = this;
    if (conversion.template) conversion.isBackwards = from === "5";
    if (!this.from && this.strand.length > 0) conversion.assumedEnd = from;
    this.from = undefined;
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
      const gap = Number(digits) - expected;
      const fault = gap > 0 ? `${counted(gap, "base is", "bases are")} missing` : "the numbering goes back";
      refuseAt(
        { line },
        "invalid_record",
        `This line is numbered ${digits}, but follows base ${grouped(expected - 1)}, so ${fault}.`,
      );
    }
    return text.slice(prefix.length);
  }
}
