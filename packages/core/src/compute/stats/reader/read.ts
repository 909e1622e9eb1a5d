// Reads numbers as people save them, in five stages:
//   1. separator.ts chooses what separates the cells;
//   2. splitter.ts or aligned.ts cuts the lines into rows, or workbook.ts gives those of a sheet;
//   3. header.ts, columns.ts and foot.ts find the data, and column-reader.ts goes through them;
//   4. cell.ts reads a cell, and values.ts adds it to the sample;
//   5. notes.ts says what was counted and skipped.
import { catchRefusal, fail, type Result, refuse, unwrap } from "../../../result.ts";
import { quote } from "../../../text/printable.ts";
import { type Chunks, isContainer, peek } from "../../input/index.ts";
import { Sample } from "../sample.ts";
import { noValues } from "../summary.ts";
import { JoinedList } from "./layout/joined-list.ts";
import { type Note, valueNotes } from "./layout/notes.ts";
import type { Preview } from "./layout/preview.ts";
import { Table } from "./layout/table.ts";
import { openText } from "./layout/text.ts";
import { type NumberOptions, parseDelimiter, parseLines } from "./options.ts";
import { Values } from "./values/values.ts";

export interface Numbers {
  /** One value or more. */
  sample: Sample;
  /** What every value is in, such as "$", or "" for plain numbers. */
  unit: string;
  notes: Note[];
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
    const range = options.lines === undefined ? {} : unwrap(parseLines(options.lines));
    const given = options.delimiter === undefined ? undefined : unwrap(parseDelimiter(options.delimiter));
    const { start, all } = await peek(chunks, 4);
    const source = isContainer(start)
      ? await (await import("./layout/workbook.ts")).openWorkbook(all, options, context.onSheets)
      : await openText(all, options, range, given);

    const earlier = context.pool?.earlier;
    const values = new Values(earlier?.sample ?? new Sample(), options, source.hasSemicolons);
    const settings = {
      options,
      range,
      separator: source.separator,
      separatorIfAsked: source.separatorIfAsked,
    };
    const reader = source.isJoined
      ? new JoinedList(settings, values)
      : new Table(settings, values, context.shownLine);
    const notes: Note[] = [];
    try {
      await source.feed(reader);
      notes.push(...reader.finish(context.pool !== undefined));
    } finally {
      if (reader instanceof Table) context.onPreview?.(reader.preview());
    }
    notes.push(...valueNotes(values, options), ...source.notes().map((text) => ({ text })));

    if (values.count === 0) {
      const where = options.lines ? [`There are none on lines ${options.lines}.`] : [];
      refuse(noValues([...where, ...notes.map(({ text }) => text)].join(" ") || undefined));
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
