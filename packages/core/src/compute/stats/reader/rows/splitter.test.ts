import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { chunked, chunkSizes, read } from "../../../../../test/files.ts";
import { LabelDecoder, lineBlocks } from "../../../input/index.ts";
import { Splitter } from "./splitter.ts";

it("cuts the cells and counts the lines that csv-parse does", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\n\té'), maxLength: 6 });
  const table = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 12 });
  const dialect = fc.record({ delimiter: fc.constantFrom(",", ";", "\t"), quoted: fc.boolean() });

  const property = fc.asyncProperty(table, dialect, chunkSizes, async (cells, options, sizes) => {
    const text = stringify(cells, options);
    const parsed = parse(text, { delimiter: options.delimiter, relax_column_count: true, info: true });
    const expected = parsed.map(({ record }, index) => ({
      line: (parsed[index - 1]?.info.lines ?? 0) + 1,
      cells: record.map((one) => one.trim()),
    }));

    const rows = [];
    const splitter = new Splitter(options.delimiter, new LabelDecoder());
    await splitter.split(lineBlocks(chunked(text, sizes)), () => {
      while (splitter.next()) rows.push(splitter.row());
    });
    expect(rows).toMatchObject(expected);
  });
  await fc.assert(property, { seed: 24, numRuns: 1000 });
});

it.each([
  ["a missing value with a decimal comma", "p;2,5\n", "p;-999,9\n", { missing: ["-999,9"] }, "p;2,5\n", 1200],
  ["a summary above many comments", "p;2\n", "Count;1100\n", {}, "# note 1\n", 1100],
  ["a cell that settles the decimal mark", "p\t1.250\n", "p\t1.5\n", {}, "p\t1,250\n", 1201],
])("the fast path notices %s", async (_, above, row, options, below, count) => {
  const { value } = await read(`${above.repeat(1100)}${row}${below.repeat(100)}`, options);
  expect(value.sample.count).toBe(count);
});

it("reads a long table alike in large blocks, where most rows take the fast path, and in small ones", async () => {
  const label = fc.constantFrom(
    "Ada",
    "Bo",
    '"Li, A"',
    "Zoë",
    "Total",
    "Total\u00a0A",
    "Count",
    "sub total",
    "Max",
    "#7",
    "// x",
    "",
  );
  const odd = fc.constantFrom(
    "",
    "NA",
    "-999",
    "-999.0",
    '"7"',
    " 8",
    "+1",
    "1e2",
    "-0",
    ".5",
    "5.",
    "absent",
  );
  const value = fc.oneof(
    fc.integer({ min: -99, max: 999 }),
    fc.nat().map((units) => units / 100),
    odd,
  );
  const rows = fc.array(fc.tuple(label, value), { minLength: 60, maxLength: 120 });
  const opening = Array.from({ length: 1000 }, (_, index) => `p${index},${index}.5\n`).join("");
  const options = fc.record(
    { missing: fc.constant(["-999"]), lines: fc.constant("-1070") },
    { requiredKeys: [] },
  );

  const property = fc.asyncProperty(rows, options, async (rest, given) => {
    const text = `name,n\n${opening}${rest.join("\n")}`;
    const outcome = async (sizes) => {
      const { value, error } = await read(text, { ...given, skipText: true }, sizes);
      return error ?? [value.values, value.notes];
    };
    expect(await outcome()).toEqual(await outcome([100]));
  });
  await fc.assert(property, { seed: 25, numRuns: 60 });
});
