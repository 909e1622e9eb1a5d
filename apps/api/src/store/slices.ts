// SQLite runs one query at a time, so a long one delays every player. Work on many rows is done in slices.
import { KIB } from "@parlor/core/engine";
import { type Expression, type RawBuilder, sql as raw, type SqlBool } from "kysely";

export const SLICE_ROWS = 500;
const SLICE_BYTES = 256 * KIB;

const SHAPES = {
  turns: { key: raw`session_id, turn`, text: raw`line` },
  sessions: { key: raw`id`, text: raw`header` },
};

/** A condition that picks the first few of the rows that fit `among`: at least one, if there are any. */
export function firstSlice(table: keyof typeof SHAPES, among: Expression<SqlBool>): RawBuilder<SqlBool> {
  const { key, text } = SHAPES[table];
  // octet_length needs only a row's header, so the text of the rows that are left out is never read.
  return raw`(${key}) in (
    select ${key} from (
      select ${key}, sum(bytes) over (order by ${key}) - bytes as earlier from (
        select ${key}, octet_length(${text}) as bytes from ${raw.table(table)}
        where ${among} order by ${key} limit ${raw.lit(SLICE_ROWS)}
      ) as sized
    ) as summed
    where earlier < ${raw.lit(SLICE_BYTES)}
  )`;
}

export function* chunks<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
