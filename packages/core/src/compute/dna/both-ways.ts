import { ok, type Result } from "../../result.ts";
import { complement, invalidLetter, reverseComplement } from "./complement.ts";
import { indexOfFilled, unlabelled } from "./ends.ts";

/** A strand with its complement and its reverse complement. */
export interface Complemented {
  strand: string;
  complement: string;
  reverseComplement: string;
}

/** Accepts a typed strand, with or without spaces and 5' and 3' labels. */
export function complementBothWays(text: string): Result<Complemented> {
  const found = unlabelled(text);
  if (!found.ok) return found;

  const { strand: spaced, offset } = found.value;
  const strand = spaced.replace(/\s+/g, "");
  const paired = complement(strand);
  if (!paired.ok) {
    const { position } = paired.error;
    return position
      ? invalidLetter(strand.slice(position - 1), offset + indexOfFilled(spaced, position - 1) + 1, "acgt")
      : paired;
  }

  const reversed = reverseComplement(strand);
  return reversed.ok ? ok({ strand, complement: paired.value, reverseComplement: reversed.value }) : reversed;
}

/** Two lines, with the strands one above the other. */
export function describeComplemented(result: Complemented): (string | { strand: string })[] {
  return [
    "Complement:         ",
    { strand: result.complement },
    "\nReverse complement: ",
    { strand: result.reverseComplement },
  ];
}
