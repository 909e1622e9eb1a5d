// A strand may be written with its ends labelled, as in 5'-ATGGCC-3'.
import { fail, ok, type Result } from "../../result.ts";

const FIRST_END = /^\s*([35])\s?['′’ʹ´`]\s*[-–—]?\s*/;
const LAST_END = /\s?[-–—]?\s?([35])\s?['′’ʹ´`]\s*$/;
/** A label is looked for in this many characters at each end. */
const LABEL_LENGTH = 24;

/**
 * Removes those labels, and gives the strand's offset in the text and the end that it runs from, if a label says.
 * A strand that runs from 3' is refused, unless it is a template.
 */
export function unlabelled(
  text: string,
  isTemplate = false,
): Result<{ strand: string; offset: number; from?: string | undefined }> {
  const [before = "", first] = FIRST_END.exec(text.slice(0, LABEL_LENGTH)) ?? [];
  const [after = "", last] = LAST_END.exec(text.slice(before.length).slice(-LABEL_LENGTH)) ?? [];
  if (first && first === last)
    return fail("unsupported_format", `Both ends of this strand are labelled ${first}'.`);
  const from = first ?? (last && (last === "3" ? "5" : "3"));
  if (from === "3" && !isTemplate) {
    return fail(
      "unsupported_format",
      "This strand runs from 3' to 5', but strands are read from 5'. If it is a template, transcribe it as one. Otherwise write it the other way round, or remove the labels to take the letters as they stand.",
    );
  }
  return ok({ strand: text.slice(before.length, text.length - after.length), offset: before.length, from });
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
