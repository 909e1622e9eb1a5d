// Reads numbers as people save them. Whatever can be read in two ways is refused with choices.
//   rows/    cuts a text or a sheet into rows;
//   layout/  finds the header, the column and the rows of data;
//   values/  reads each cell as an exact number.
import { catchRefusal, fail, ok, type Result, refuse, unwrap } from "../../../result.ts";
import { quote } from "../../../text/printable.ts";
import { type Chunks, isContainer, peek, SIGNATURE_BYTES } from "../../input/index.ts";
import { checkReplySize } from "../../reply-size.ts";
import { Sample } from "../sample.ts";
import { noValues, type Summary, summaryOf } from "../summary.ts";
import { JoinedList } from "./layout/joined-list.ts";
import type { Preview } from "./layout/preview.ts";
import { Table } from "./layout/table.ts";
import { openText } from "./layout/text.ts";
import { type NumberOptions, parseDelimiter } from "./options.ts";
import { LineSet, parseLines } from "./rows/line-set.ts";
import { Values } from "./values/values.ts";

export interface Numbers {
  /** One value or more. */
  sample: Sample;
  /** What every value is in, such as "$", or "" for plain numbers. */
  unit: string;
  /** What was counted and skipped. */
  notes: string[];
}

export interface ReadContext {
  /** Given for each of several files. The values are added to those of any `earlier` files. */
  pool?: { earlier: Numbers | undefined } | undefined;
  /** Called with how a table or a list of one value a line was read, even if it is then refused. */
  onPreview?: ((preview: Preview) => void) | undefined;
  /** A line that the preview must include. */
  shownLine?: number | undefined;
  /** Called with the names of a workbook's sheets, even if it is then refused. */
  onSheets?: ((names: string[]) => void) | undefined;
}

/** Reads a list of numbers, or a column of a table or a workbook. */
export function readNumbers(
  chunks: Chunks,
  options: NumberOptions,
  context: ReadContext = {},
): Promise<Result<Numbers>> {
  return catchRefusal(async () => {
    const lines = options.lines === undefined ? new LineSet() : unwrap(parseLines(options.lines));
    const given = options.delimiter === undefined ? undefined : unwrap(parseDelimiter(options.delimiter));
    const { start, all } = await peek(chunks, SIGNATURE_BYTES);
    const source = isContainer(start)
      ? await (await import("./layout/workbook.ts")).openWorkbook(all, options, context.onSheets)
      : await openText(all, options, lines, given);

    const earlier = context.pool?.earlier;
    const values = new Values(earlier?.sample ?? new Sample(), options, source.hasSemicolons);
    const settings = {
      options,
      lines,
      isPooled: context.pool !== undefined,
      separator: source.separator,
      separatorIfAsked: source.separatorIfAsked,
    };
    const reader = source.isJoined
      ? new JoinedList(settings, values)
      : new Table(settings, values, context.shownLine);
    const notes: string[] = [];
    try {
      await source.feed(reader);
      notes.push(...reader.finish());
    } finally {
      if (reader instanceof Table) context.onPreview?.(reader.preview());
    }
    notes.push(...values.notes(), ...source.notes());

    if (values.count === 0) {
      const where = options.lines ? [`There are none on lines ${options.lines}.`] : [];
      refuse(noValues([...where, ...notes].join(" ") || undefined));
    }
    const { unit = "", sample } = values;
    if (earlier && earlier.unit !== unit) {
      const [these, those] = [unit, earlier.unit].map((name) =>
        name ? `in ${quote(name)}` : "plain numbers",
      );
      const message = `These values are ${these}, but the earlier ones are ${those}. Write all in one unit.`;
      refuse(fail("invalid_number", message));
    }
    return { sample, unit, notes };
  });
}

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
  return refusal ?? ok({ summary: summaryOf(sample, options.sorted), notes });
}
