import { ok, type Result } from "../../result.ts";
import { checkStrand, complement, type StrandOptions } from "./complement.ts";

export interface TranscribeOptions extends StrandOptions {
  /** The strand is the template, written from 3′ to 5′. Otherwise it is the coding strand, from 5′ to 3′. */
  template?: boolean | undefined;
}

/**
 * The mRNA for a strand of DNA, from 5′ to 3′. Letter case is kept.
 *
 * @example
 * transcribe("ATGCCT"); // { ok: true, value: "AUGCCU" }
 * transcribe("TACGGA", { template: true }); // { ok: true, value: "AUGCCU" }
 */
export function transcribe(
  strand: string,
  { template, alphabet = "acgt" }: TranscribeOptions = {},
): Result<string> {
  const coding = template ? complement(strand, { alphabet }) : (checkStrand(strand, alphabet) ?? ok(strand));
  return coding.ok ? ok(withUracil(coding.value)) : coding;
}

export function withUracil(strand: string): string {
  return strand.replaceAll("T", "U").replaceAll("t", "u");
}
