import type { NumberOptions } from "../options.ts";
import type { LineSet } from "../rows/line-set.ts";
import type { Row } from "../rows/row.ts";
import type { Splitter } from "../rows/splitter.ts";

/** A text or a sheet that has been opened, and is ready to give its rows. */
export interface RowSource {
  /** A list of one value a line has none. */
  separator: string | undefined;
  /** For a list of lines such as "1,5", the separator that asking for a column would bring in. */
  separatorIfAsked?: string | undefined;
  /** The numbers are all one list, and each row is one line of it. */
  isJoined: boolean;
  /** Semicolons separate cells in the countries that write decimal commas. */
  hasSemicolons: boolean;
  feed(sink: RowSink): Promise<void>;
  notes(): string[];
}

export interface RowSink {
  add(row: Row): void;
  /** Adds all the rows of a splitter's block, more quickly than `add` would. `toRow` makes the current row. */
  addBlock?(rows: Splitter, toRow: () => Row): void;
}

/** What every stage knows about the table being read. */
export interface TableSettings extends Pick<RowSource, "separator" | "separatorIfAsked"> {
  options: NumberOptions;
  lines: LineSet;
  /** It is one of several files, which share every option but `lines`. */
  isPooled: boolean;
}
