import { describe, expect, it } from "vitest";
import { read, utf16 } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { readNumbers, summarizeText } from "./index.ts";

const TABLE = "name,score\nAda,1250.5\nBo,-3.25\nCy,17\n";
const VALUES = "-3.25 17 1250.5";

describe("a file, however it was saved, gives the clean file's values", () => {
  it.each([
    ["a table", TABLE],
    ["a byte-order mark", `\ufeff${TABLE}`],
    ["UTF-16 with tabs", utf16(`\ufeff${TABLE.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`)],
    ["CR line ends", TABLE.replaceAll("\n", "\r")],
    ["title rows", `Marks for 2024\n\n# Exported: today\n${TABLE}`],
    ["export details", `Rows:,3\n2024\n\n${TABLE}`],
    ["narrow details", "Rows,3\nname,town,score\nAda,Ely,1250.5\nBo,Ayr,-3.25\nCy,Rye,17"],
    ["group names", `Pupil,Pupil\n${TABLE}`],
    ["units", TABLE.replace("\n", "\n,kg\n")],
    ["bracketed units", TABLE.replace("\n", "\n(text),[kg]\n")],
    ["a code fence", `\`\`\`csv\n${TABLE}\`\`\`\n`],
    ["quotes", '"name","score"\n"Ada, ""A""\nLovelace","1,250.5"\n5" Bo, "-3.25"\nCy,17'],
    ["semicolons and decimal commas", "Liste, neu\nName;Preis, EUR\nAda;1.250,5\nBo;-3,25\nCy;17"],
    ["semicolons and decimal points", TABLE.replaceAll(",", ";")],
    ["spaces between thousands", "Ada;1\u202f250,5\nBo;-3,25\nCy;17"],
    ["apostrophes between thousands", "1'250.5\n-3.25\n17"],
    ["a sep= line", `sep=|\n${TABLE.replaceAll(",", "|")}`],
    ["a sep= line above one column", "sep=;\n1250,5\n-3,25\n17"],
    ["missing values", "name,score\nZed,NA\nAda,1250.5\n,\nDi,\nBo,-3.25\nEd,n/a\nFi,NaN\nCy,17\n,\n"],
    ["no header, and a missing value first", "Zed,NA\nAda,1250.5\nBo,-3.25\nCy,17"],
    ["an unnamed column", "name,score,\nAda,1250.5,late\nBo,-3.25,\nCy,17,"],
    ["dates", "day,score\n2024-01-01,1250.5\n01/02/2024,-3.25\n3.1.2024,17"],
    ["a remark called Average", "name,grade,score\nAda,Good,1250.5\nBo,Poor,-3.25\nCy,Average,17"],
    ["semicolons inside cells", "tags,score\na;1;b,1250.5\nc;2;d,-3.25\ne;3;f,17"],
    ["closing rows", `${TABLE}Total,1264.25\nAverage:,421.4\n`],
    [
      "a list with a header and total",
      'Results, spring\n"score"\n 1.2505e3\n"-3.25"\n\n+17.\nTotal: 1264.25\n',
    ],
    ["a list with a numbered name", "Trial 2\n1250.5\n-3.25\n17"],
    ["a quoted list with decimal commas", '"1250,5"\n"-3,25"\n17'],
    ["full-width digits", "１２５０．５\n−3.25\n17"],
    ["spaces on one line", "\n1250.5  -3.25 17\n"],
    ["commas on one line", "1250.5,-3.25,17"],
    ["a mixture on one line", '["1,250.5", -3.25,17 ,]'],
    ["semicolons on one line", "1250,5; -3,25; 17;"],
    ["tabs on one line", "1250.5\t-3.25\t17"],
  ])("%s", async (_, input) => {
    expect(accepted(await read(input)).values).toBe(VALUES);
    expect(accepted(await read(input, {}, [1])).values).toBe(VALUES);
  });
});

describe("two readings", () => {
  it.each([
    ['"1,250"\n1.250', { decimalPoint: true }, "1.25 1250"],
    ["a;b\nx;1.250\ny;3", { thousands: true }, "3 1250"],
    ["1 250\n3", { thousands: true }, "3 1250"],
    ["id,score\n1,5\n2,7", { column: " SCORE" }, "5 7"],
    ["id,cost\n1,$5\n2,$7", { column: "id", thousands: true }, "1 2"],
    ["name,2023,2024\nAda,1,2", { column: "2024" }, "2"],
    ["name,2023,2024\nAda,1,2", { column: "2", header: true }, "1"],
    ["Rows,2\nname,score\nAda,1\nBo,3", { column: "score" }, "1 3"],
    ["#DIV/0!\n1\n2", { header: true }, "1 2"],
    ["(3.5)\n1\n2", { column: "(3.5)" }, "1 2"],
  ])("of %j are asked about, until an option settles them", async (input, options, values) => {
    expect(refused(await read(input)).choices).not.toHaveLength(0);
    expect(accepted(await read(input, options)).values).toBe(values);
  });

  it.each([
    ["a;b\nx;1,250\ny;3", "1.25 3"],
    ["a;b\nx;1.250\ny;3,5", "3.5 1250"],
    ['"1,250"\n"1,00,000"', "1250 100000"],
    ["1.250\n2.500", "1.25 2.5"],
  ])("of %j are settled by the file itself", async (input, values) => {
    expect(accepted(await read(input)).values).toBe(values);
  });
});

describe("damage", () => {
  it.each([
    ["1\n2\nabout 3\n4", {}, "invalid_number", 3],
    ["score\n12kg\n4", {}, "invalid_number", 2],
    ["1\n(2)\n", {}, "invalid_number", 2],
    ["1\n4 5 6", {}, "invalid_number", 2],
    ["score\n#DIV/0!\n3", { header: true }, "invalid_number", 2],
    ["$5\n$6\n7", { column: "1" }, "invalid_number", 3],
    ["1,000,2,500", {}, "ambiguous_number", 1],
    ["a,b\nx,1\n\na,b\ny,2", { column: "b" }, "invalid_number", 4],
    ["1 2 x", {}, "invalid_number", 1],
    ["apples\npears", {}, "invalid_number", 2],
    ["name,score\nAda,absent\nBo,3\nCy,4", {}, "invalid_number", 2],
    ["name,score\nAda,1\nBo,x\nCy,y", {}, "invalid_number", 3],
    ['name,score\n"A\nda",1\nBo,#REF!', {}, "invalid_number", 4],
    ["name,score\nAda,1,250\nBo,3\nCy,4", {}, "uneven_row", 2],
    ["Ada,2\nBo,1,250\nCy,4", { column: "2" }, "uneven_row", 2],
    [`${TABLE}Source: the office`, {}, "uneven_row", 5],
    ['name,score\nAda,1\n"Bo,2\nCy,3', {}, "unclosed_quote", 3],
    ['name,score\nAda,1\n"Bo,2\n"Cy",3', {}, "unclosed_quote", 3],
    ["x;1,5\ny;2.5", {}, "mixed_decimal_marks", 2],
    ["1\n2.5", { decimalComma: true }, "mixed_decimal_marks", 2],
    ["x;1,5\ny;2", { decimalPoint: true }, "mixed_decimal_marks", 1],
    ["1\n1e1001", {}, "limit_exceeded", 2],
    [`1\n${"9".repeat(5000)}`, {}, "limit_exceeded", 2],
  ])("is refused by line (%#)", async (input, options, code, line) => {
    expect(refused(await read(input, options))).toMatchObject({ code, line });
  });

  it.each([
    ["", {}, /^No values. The input is empty/],
    ["NA\nNA", {}, /^No values. Skipped 2 blank/],
    ["name,score\n", {}, /No column holds numbers/],
    [TABLE, { column: "mark" }, /no column "mark"/],
    ["1\n2", { column: "2" }, /no column "2"/],
    ["a,a\n1,2", { column: "a" }, /Several columns have that name/],
    [`${"1,".repeat(20)}\n`.repeat(2), {}, /11, 12 and 8 more/],
    ["PK\x03\x04", {}, /workbook/],
  ])("in %j is explained", async (input, options, message) => {
    expect(refused(await read(input, options)).message).toMatch(message);
  });
});

describe("notes", () => {
  it.each([
    ["3\n1\n2", {}, []],
    ["1\n2\n3", {}, []],
    ["-1\n2\n-3", {}, []],
    [
      "Marks\nname,score\n,kg\nAda,1\nBo,\nTotal,1",
      {},
      [
        /^Counted 1 value in column 2 \("score"\), on line 4 \("Ada"\)\.$/,
        /1 title row: "Marks"/,
        /header "score" on line 2/,
        /units on line 3/,
        /"Total" on line 6/,
        /1 blank or missing value, on line 5/,
      ],
    ],
    ["1\n\n\n2\n\n", {}, [/2 blank or missing values, the first on line 2/]],
    [
      `Ada,1\n${"Sum,1\nTotal,1\n".repeat(3)}`,
      {},
      [/column 2/, /line 2/, /line 3/, /line 4/, /line 5/, /2 more rows/],
    ],
    [
      "n,v\na,72\nb,absent\nc,85*\nd,9 (late)",
      { skipText: true },
      [/1 value/, /header/, /3 cells/, /2 of those hold digits, the first on line 4/],
    ],
    [
      "n,v\na,72\nb,absent\nc,85",
      { lines: "-2" },
      [/1 value/, /header/, /Left out 2 rows .*, 1 with a number/],
    ],
    ["1,5", { decimalComma: true }, [/"1,5" as 1.5/]],
  ])("on %j say what was skipped", async (input, options, notes) => {
    expect(accepted(await read(input, options)).notes).toEqual(
      notes.map((note) => expect.stringMatching(note)),
    );
  });
});

describe("a table's columns", () => {
  const WINDOWS = Buffer.from("Gr\xf6\xdfe;Preis \x80\n1;2\n", "latin1");

  it("are found by a Windows-1252 or decomposed name", async () => {
    expect(accepted(await read(WINDOWS, { column: "preis €" })).values).toBe("2");
    expect(accepted(await read(WINDOWS, { column: "Gro\u0308ße" })).values).toBe("1");
  });

  it("are offered even when none is chosen", async () => {
    const offered = [];
    refused(await readNumbers([WINDOWS], {}, { onPreview: ({ columns }) => offered.push(...columns) }));
    expect(offered).toEqual([
      { number: 1, name: "Größe" },
      { number: 2, name: "Preis €" },
    ]);
  });
});

it("summarises a text only if a reply can hold the sorted list", async () => {
  const huge = "1e1000 ".repeat(17_000);
  expect(accepted(await summarizeText(huge, {})).summary.count).toBe(17_000);
  expect(refused(await summarizeText(huge, { sorted: true })).code).toBe("limit_exceeded");
  expect(refused(await summarizeText("", {})).code).toBe("no_values");
  expect(accepted(await summarizeText("2 1", { sorted: true })).summary.sorted).toEqual(["1", "2"]);
});
