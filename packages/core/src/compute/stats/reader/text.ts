import { ok, type Result } from "../../../result.ts";
import { checkReplySize } from "../../reply-size.ts";
import { type Summary, summaryOf } from "../index.ts";
import { noteText } from "./layout/notes.ts";
import type { NumberOptions } from "./options.ts";
import { readNumbers } from "./read.ts";

/** Two quotes and a comma. */
const JSON_PER_VALUE = 3;

/** Reads and summarises a text, whose result must fit in a reply. */
export async function summarizeText(
  text: string,
  options: NumberOptions & { sorted?: boolean | undefined },
): Promise<Result<{ summary: Summary; notes: string[] }>> {
  const read = await readNumbers([new TextEncoder().encode(text)], options);
  if (!read.ok) return read;

  const { sample, notes } = read.value;
  const refusal = options.sorted
    ? checkReplySize(sample.textLength() + JSON_PER_VALUE * sample.count)
    : undefined;
  return refusal ?? ok({ summary: summaryOf(sample, options.sorted), notes: notes.map(noteText) });
}
