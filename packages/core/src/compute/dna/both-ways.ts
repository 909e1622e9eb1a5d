import { ok, type Result } from "../../result.ts";
import { complement, reverseComplement } from "./complement.ts";

/** A strand, with both of its partners. */
export interface Complemented {
  strand: string;
  complement: string;
  reverseComplement: string;
}

export function complementBothWays(strand: string): Result<Complemented> {
  const paired = complement(strand);
  if (!paired.ok) return paired;

  const turned = reverseComplement(strand);
  return turned.ok ? ok({ strand, complement: paired.value, reverseComplement: turned.value }) : turned;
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
