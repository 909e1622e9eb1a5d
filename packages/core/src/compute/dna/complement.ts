import { fail, ok, type Result } from "../../result.ts";
import { quote } from "../../text/printable.ts";

// A base pairs with the letter at the same place in the other string.
const BASES = "ACGTacgt";
const PAIRS = "TGCAtgca";

/** Swaps A with T, and C with G. Letter case is kept. */
export function complement(strand: string): Result<string> {
  let paired = "";
  for (const letter of strand) {
    const partner = PAIRS[BASES.indexOf(letter)];
    const position = paired.length + 1;
    if (!partner) {
      return fail("invalid_base", `${quote(letter)} at position ${position} is not A, C, G or T.`, {
        position,
      });
    }
    paired += partner;
  }
  return ok(paired);
}
