// Messages for bytes that are not bases.

import type { ErrorCode } from "../../../error-codes.ts";
import { type Failure, fail, refuse } from "../../../result.ts";
import { decodeText } from "../../../text/decode.ts";
import { quote } from "../../../text/printable.ts";
import { grouped } from "../../../text/wording.ts";
import { ALPHABETS, type Alphabet, invalidLetter, pairing } from "../complement.ts";
import type { Conversion } from "./conversion.ts";
import { contentLines } from "./formats.ts";

const ALPHABET_CHOICES: Record<Alphabet, string> = {
  acgt: "Read it as DNA",
  iupac: "Accept the IUPAC codes",
  rna: "Read it as RNA",
};

export interface InputLocation {
  line: number;
  record?: { number: number; header: Uint8Array };
}

export function refuseAt(
  { line, record }: InputLocation,
  code: ErrorCode,
  message: string,
  details: Pick<Failure, "position" | "choices"> = {},
): never {
  const [name = ""] = record ? decodeText(record.header).text.slice(1).trim().split(/\s/) : [];
  const where = record ? `Record ${grouped(record.number)} (${quote(name)}), line` : "Line";
  refuse(fail(code, `${where} ${grouped(line)}: ${message}`, { line, ...details }));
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

/** Refuses the first character of `text`, and offers an alphabet that accepts it. */
export function refuseLetter(
  conversion: Conversion,
  place: InputLocation,
  text: string,
  position: number,
): never {
  const { code, message } = invalidLetter(text, position, conversion.alphabet).error;
  const stray = text.charAt(0);
  if (!/[A-Z*.-]/i.test(stray)) refuseAt(place, code, message, { position });
  if (conversion.operation === "translate" && /[.-]/.test(stray)) {
    refuseAt(place, code, `${message} Put spaces between codons, or nothing. Gaps are read only in FASTA.`, {
      position,
    });
  }

  // An alphabet is offered only if it also accepts the other letters at the start of the input.
  const letters = [...new Set(stray + openingLetters(conversion))];
  const alphabet = ALPHABETS.find((each) => letters.every((letter) => pairing(each)[0].includes(letter)));
  if (!alphabet) refuseAt(place, code, message + whyNoAlphabet(letters), { position });
  refuseAt(place, code, message, {
    position,
    choices: [{ label: ALPHABET_CHOICES[alphabet], options: { alphabet } }],
  });
}

function whyNoAlphabet(letters: string[]): string {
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
