import type { ErrorCode } from "../../error-codes.ts";
import { overLimit } from "../../limits.ts";
import { fail, ok, type Result } from "../../result.ts";
import { quote } from "../../text/printable.ts";
import { grouped } from "../../text/wording.ts";
import { checkStrand, invalidLetter, pairing, type StrandOptions } from "./complement.ts";
import { DNA_LIMITS } from "./limits.ts";

/**
 * Writes each run of two or more as its count, then its letter. Letter case is kept.
 *
 * @example
 * compress("CCAAAT"); // { ok: true, value: "2C3AT" }
 */
export function compress(strand: string, { alphabet = "acgt" }: StrandOptions = {}): Result<string> {
  return checkStrand(strand, alphabet) ?? ok(compressRuns(strand));
}

/** `compress`, for a strand that is already checked. */
export function compressRuns(strand: string): string {
  // A back-reference would be shorter, but overflows the stack on a run of millions.
  const text = new TextBuilder();
  for (let start = 0, end = 1; start < strand.length; start = end++) {
    const letter = strand.charAt(start);
    while (strand.charAt(end) === letter) end++;
    text.add(end - start > 1 ? `${end - start}${letter}` : letter);
  }
  return text.finish();
}

/**
 * Undoes `compress`.
 *
 * @example
 * expand("CA2G3T"); // { ok: true, value: "CAGGTTT" }
 */
export function expand(compressed: string, { alphabet = "acgt" }: StrandOptions = {}): Result<string> {
  const [letters] = pairing(alphabet);
  if (compressed === "") return fail("empty_strand", "The strand is empty. Give some runs, such as 2C3AT.");

  const text = new TextBuilder();
  let bases = 0;
  for (let start = 0, end = 0; start < compressed.length; start = ++end) {
    while (isDigit(compressed.charAt(end))) end++;
    const digits = compressed.slice(start, end);
    const letter = compressed.charAt(end);
    const count = digits === "" ? 1 : Number(digits);

    if (letter === "") return badCount("missing_base", digits, start, "has no base after it, as in 3A");
    if (!letters.includes(letter)) return invalidLetter(compressed.slice(end), end + 1, alphabet);
    if (count === 0) return badCount("zero_count", digits, start, "must be 1 or more");

    bases += count;
    if (bases > DNA_LIMITS.expandedBases) {
      return overLimit(`An expanded strand is limited to ${grouped(DNA_LIMITS.expandedBases)} bases.`);
    }
    text.add(letter.repeat(count));
  }
  return ok(text.finish());
}

function isDigit(character: string): boolean {
  return character >= "0" && character <= "9";
}

function badCount(code: ErrorCode, digits: string, index: number, fault: string): Result<never> {
  const position = index + 1;
  return fail(code, `The count ${quote(digits)} at position ${position} ${fault}.`, { position });
}

const PIECES_AT_ONCE = 4096;

/** Joins short pieces as it goes, so that millions of them take little more memory than their letters. */
class TextBuilder {
  private text = "";
  private pieces: string[] = [];

  add(piece: string): void {
    if (this.pieces.push(piece) === PIECES_AT_ONCE) this.finish();
  }

  finish(): string {
    this.text += this.pieces.join("");
    this.pieces = [];
    return this.text;
  }
}
