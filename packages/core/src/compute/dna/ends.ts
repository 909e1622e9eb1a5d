// A strand may be written with its ends labelled, as in 5'-ATGGCC-3'.
import { fail, ok, type Result } from "../../result.ts";

const FIRST_END = /^\s*([35])\s?['′’ʹ´`]\s*[-–—]?\s*/;
const LAST_END = /\s?[-–—]?\s?([35])\s?['′’ʹ´`]\s*$/;
/** A label is looked for in this many characters at each end. */
const LABEL_LENGTH = 24;

/** Removes those labels, and gives the strand's offset in the text. Refuses a strand that runs from 3'. */
export function unlabelled(text: string): Result<{ strand: string; offset: number }> {
  const [before = "", first = "5"] = FIRST_END.exec(text.slice(0, LABEL_LENGTH)) ?? [];
  const [after = "", last = "3"] = LAST_END.exec(text.slice(before.length).slice(-LABEL_LENGTH)) ?? [];
  if (first === "3" || last === "5") {
    return fail(
      "unsupported_format",
      "This strand runs from 3' to 5', but strands are read from 5'. Write it the other way round, or remove the labels to take the letters as they stand.",
    );
  }
  return ok({ strand: text.slice(before.length, text.length - after.length), offset: before.length });
}
