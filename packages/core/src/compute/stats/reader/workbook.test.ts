import { readFileSync } from "node:fs";
import { workbook, workbookParts } from "@parlor/harness/workbook";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { optionsThatGive, read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { summaryOf } from "../summary.ts";

const MARKS = [
  ["name", "exam"],
  ["Ada", 72],
  ["Bo", 55],
  ["Cy", 90],
];

it("reads a sheet by the same rules as a text, with its row numbers as lines", async () => {
  const rows = [
    ["Spring term"],
    [],
    ...MARKS,
    ["Di"],
    ["Average", { formula: "AVERAGE(B4:B7)", result: 217 / 3 }],
  ];
  expect(accepted(await read(workbook({ Marks: rows }), {}, [3, 500]))).toMatchObject({
    values: "55 72 90",
    notes: [
      'Counted 3 values in column 2 ("exam"), from line 4 ("Ada") to line 6 ("Cy").',
      'Skipped 1 title row: "Spring term".',
      'Skipped the header "exam" on line 3.',
      'Skipped the row labelled "Average" on line 8.',
      "Skipped 1 blank or missing value, on line 7.",
    ],
  });
});

it.each([
  ["a formula's stored result", { formula: "1+2", result: 3 }, "3"],
  ["a number to 15 digits", 0.1 + 0.2, "0.3"],
  ["a number that would be ambiguous as text", 1.125, "1.125"],
  ["a very small number", 1.5e-9, "0.0000000015"],
  ["a number stored as text", " 12.5", "12.5"],
])("gives %s", async (_, cell, value) => {
  expect(
    accepted(
      await read(
        workbook({
          A: [
            ["name", "n"],
            ["Ada", cell],
          ],
        }),
      ),
    ).values,
  ).toBe(value);
});

it.each([
  ["a date", { days: 46_000 }, '"2025-12-09" is not a number'],
  ["a formula with no stored result", { formula: "B2*2" }, "formula with no stored result"],
  ["an error", { error: "#DIV/0!" }, '"#DIV/0!" is not a number'],
])("refuses %s among numbers", async (_, cell, message) => {
  const { error } = await read(workbook({ A: [...MARKS, ["Di", cell], ["Ed", 1]] }));
  expect(error).toMatchObject({ line: 5, message: expect.stringContaining(message) });
});

describe("the sheet", () => {
  const book = workbook({ 2: [["n"], [7]], Notes: [["Read me"]], "9B": MARKS });

  it("is asked for when several hold numbers", async () => {
    expect(refused(await read(book))).toMatchObject({
      code: "ambiguous_sheet",
      message: 'Several sheets hold numbers: 1 ("2") and 3 ("9B").',
      choices: [{ options: { sheet: "2" } }, { options: { sheet: "9B" } }],
    });
  });

  it.each([
    ["9b", "55 72 90"],
    ["3", "55 72 90"],
    ["2", "7"],
  ])("is found by %j, as a name before a number", async (sheet, values) => {
    expect(accepted(await read(book, { sheet })).values).toBe(values);
  });

  it("is the only one with numbers, and is named", async () => {
    const { notes } = accepted(await read(workbook({ Notes: [["Read me"]], Marks: MARKS })));
    expect(notes).toContain('Read the sheet "Marks".');
  });

  it("must exist, and hold numbers", async () => {
    expect(refused(await read(book, { sheet: "4" })).code).toBe("unknown_sheet");
    expect(refused(await read(workbook({ Notes: [["Read me"]] }))).code).toBe("no_values");
  });
});

it("joins a sheet's numbers into one list", async () => {
  const book = workbook({ A: [["Ages"], [12, 1.125], [15]] });
  expect(accepted(await read(book, { join: true, decimalComma: true })).values).toBe("1.125 12 15");

  const titled = workbook({ A: [["Year 9 in 2026"], [72, 55]] });
  expect(accepted(await read(titled, { join: true, skipText: true })).values).toBe("55 72");
});

describe("what a workbook does not really hold", () => {
  const saved = (name) => readFileSync(new URL(`../../../../test/workbooks/${name}.xlsx`, import.meta.url));
  /** The workbook of MARKS, with one of its parts edited. */
  function edited(edits) {
    const parts = workbookParts({ Marks: MARKS });
    for (const [path, from, to] of edits)
      parts[path] = strToU8(Buffer.from(parts[path]).toString().replaceAll(from, to));
    return zipSync(parts);
  }
  const withFormat = (code) =>
    edited([
      [
        "xl/styles.xml",
        '<cellXfs><xf numFmtId="0"/>',
        `<numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="164"/>`,
      ],
    ]);

  it.each([
    [
      "uncalculated",
      { column: "total", skipText: true },
      /^Line 2: .*Open the file in a spreadsheet, and save it/,
    ],
    ["cut_sheet", {}, /cut short or damaged/],
    ["percent_mixed", {}, /one unit/],
    ["duration", {}, /holds times/],
  ])("is refused in %s", async (name, options, message) => {
    expect(refused(await read(saved(name), options)).message).toMatch(message);
  });

  it.each([
    ["filtered", {}, [2, 4]],
    ["prefilled_totals", { column: "Total" }, [4, 10]],
  ])("is asked about in %s", async (name, options, counts) => {
    expect(refused(await read(saved(name), options)).code).toBe("ambiguous_row");
    for (const count of counts) {
      expect(
        await optionsThatGive(saved(name), ({ sample }) => sample.count === count, options),
      ).toBeDefined();
    }
  });

  it("includes one column under a name that spans two", async () => {
    const { choices } = refused(await read(saved("two_row_header"), { column: "Term 2" }));
    expect(choices.map(({ options }) => options)).toEqual([{ column: "4" }, { column: "5" }]);
  });

  it("includes an average that only its formula shows, and an empty cell far away", async () => {
    expect(accepted(await read(saved("unlabelled_average_formula"))).sample.count).toBe(4);
    expect(summaryOf(accepted(await read(saved("distant_empty_cell"))).sample).mean).toBe("30");
  });

  it("includes the result of a text formula that was never calculated", async () => {
    const book = edited([["xl/sheet0.xml", '<c r="B3" ><v>55</v>', '<c r="B3" t="str"><f>B2</f>']]);
    expect(refused(await read(book)).line).toBe(3);
  });

  it("is told from a currency or a percentage by its format", async () => {
    expect(accepted(await read(withFormat("[$S/-280A] #,##0.00"))).values).toBe("55 72 90");
    expect(accepted(await read(withFormat("0%"))).notes).toContain(
      "Every value is a percentage, so 50% is 0.5.",
    );
    expect(refused(await read(withFormat("[h]:mm"))).message).toContain("holds times");
  });

  it("includes the gaps before cells at the sheet's far edge", async () => {
    const rows = Array.from({ length: 100 }, (_, index) => `<row><c r="XFD${index + 5}"><v>1</v></c></row>`);
    const book = edited([["xl/sheet0.xml", "</sheetData>", `${rows.join("")}</sheetData>`]]);
    expect(refused(await read(book)).code).toBe("limit_exceeded");
  });
});

describe("a file that cannot be opened", () => {
  const whole = workbook({ Marks: MARKS });
  const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
  const altered = Buffer.from(zipSync(workbookParts({ Marks: MARKS }), { level: 0 }));
  altered.write("27", altered.indexOf("<v>72") + 3);

  it.each([
    ["cut short", whole.subarray(0, whole.length - 40), /cut short or damaged/],
    ["changed inside", altered, /cut short or damaged/],
    ["encrypted", Buffer.concat([compound, Buffer.from("EncryptedPackage", "utf16le")]), /encrypted/],
    ["an .xls file", Buffer.concat([compound, Buffer.from("Workbook", "utf16le")]), /CSV/],
    ["an .ods file", zipSync({ "content.xml": strToU8("<a/>") }), /CSV/],
  ])("is refused when %s", async (_, bytes, message) => {
    expect(refused(await read(bytes))).toMatchObject({
      code: "binary_input",
      message: expect.stringMatching(message),
    });
  });

  it("is refused by the size that it would unpack to", async () => {
    const parts = { ...workbookParts({ Marks: MARKS }), "xl/big.xml": new Uint8Array(51 << 20) };
    expect(refused(await read(zipSync(parts, { level: 1 })))).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringContaining("50 MiB when unpacked"),
    });
  });
});
