// Messages for bytes that are not bases.

import type { ErrorCode } from "../../../error-codes.ts";
import { fail, refuse } from "../../../result.ts";
import { decodeText } from "../../../text/decode.ts";
import { quote } from "../../../text/printable.ts";
import { grouped } from "../../../text/wording.ts";
import { ALPHABETS, type Alphabet, invalidLetter, pairing } from "../complement.ts";
import type { Conversion } from "./conversion.ts";
import { contentLines } from "./formats.ts";

export interface InputLocation {
  line: number;
  record?: { number: number; header: Uint8Array };
}

export function refuseAt(
  { line, record }: InputLocation,
  code: ErrorCode,
  message: string,
  position?: number,
): never {
  const [name = ""] = record ? decodeText(record.header).text.slice(1).trim().split(/\s/) : [];
  const where = record ? `Record ${grouped(record.number)} (${quote(name)}), line` : "Line";
  refuse(fail(code, `${where} ${grouped(line)}: ${message}`, { line, ...(position && { position }) }));
}

/** The text at an index: one ASCII character, or a run of others such as no-break spaces. */
export function textAt(
  { labels }: Conversion,
  block: Uint8Array,
  index: number,
): { text: string; end: number } {
  const byte = block[index] as number;
  if (byte < 0x80) return { text: String.fromCharCode(byte), end: index + 1 };

  let end = index + 1;
  while ((block[end] ?? 0) >= 0x80) end++;
  return { text: labels.decode(block.subarray(index, end)), end };
}

/** Refuses the first character of `text`, and suggests an alphabet that accepts it. */
export function refuseLetter(
  conversion: Conversion,
  place: InputLocation,
  text: string,
  position: number,
): never {
  const { code, message } = invalidLetter(text, position, conversion.alphabet).error;
  refuseAt(place, code, message + adviceOn(text.charAt(0), conversion), position);
}

/** An alphabet is suggested only if it also accepts the other letters at the start of the input. */
function adviceOn(stray: string, conversion: Conversion): string {
  if (!/[A-Z*.-]/i.test(stray)) return "";

  if (conversion.operation === "translate" && /[.-]/.test(stray))
    return " Put spaces between codons, or nothing. Gaps are read only in FASTA.";
  const letters = [...new Set(stray + openingLetters(conversion))];
  const takesAll = (alphabet: Alphabet): boolean =>
    letters.every((letter) => pairing(alphabet)[0].includes(letter));
  const accepting = ALPHABETS.find(takesAll);
  if (accepting) return ` To accept it, use ${conversion.optionName("alphabet", accepting)}.`;

  const has = (pattern: RegExp): boolean => letters.some((letter) => pattern.test(letter));
  if (has(/[EFILPQZ*]/i)) return " No alphabet has all of this input's letters: is it a protein?";
  if (has(/T/i) && has(/U/i))
    return " This input has both T and U, and no alphabet does. Change one to the other.";
  return "";
}

function openingLetters({ opening, format }: Conversion): string {
  const lines = contentLines(opening).filter((line, index, all) => {
    if (format === "fastq") return all[index - 1]?.startsWith("@") && all[index + 1]?.startsWith("+");
    return !/^(>|ORIGIN)/.test(line);
  });
  return lines.join("").replace(/[^A-Z*]/gi, "");
}

/** Refuses a line such as "ACTB,AACCGG". Joined lines are one strand anyway, so tabs in them are only spacing. */
export function refuseIfTable({ join }: Conversion, text: string, line: number): void {
  const isTable = (!join && text.trim().includes("\t")) || /[\w"][,;|] ?[\w"]/.test(text);
  if (!isTable) return;

  const advice = "Copy only its column of strands, one a line, or save it as FASTA.";
  refuseAt(
    { line },
    "unsupported_format",
    `${quote(text.replace(/\t/g, " "))} is a row of a table. ${advice}`,
  );
}

/** The index of the character that has `before` non-space characters before it. */
export function indexOfFilled(text: string, before: number): number {
  let left = before;
  for (const { index, 0: word } of text.matchAll(/\S+/g)) {
    if (left < word.length) return index + left;
    left -= word.length;
  }
  return text.length;
}
