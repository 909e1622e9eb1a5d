// Tables as programs and people write them, and the controls for what is left in doubt.
import { expect, it } from "vitest";
import { read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { readNumbers, toggleLine } from "./index.ts";

const MARKS = "id,score\na,40\nb,50\nc,90\n";
const SURVEY = 'Id,Q1\nResponse,"How old are you?"\n"{""Id"":1}","{""Id"":2}"\nR_1,20\nR_2,30\n';
const numbered = (count, row) => Array.from({ length: count }, (_, index) => `${row(index + 1)}\n`).join("");

async function expectRead(input, options, values, note = /./) {
  const result = accepted(await read(input, options));
  expect([result.values, `${result.notes.join(" ")} `]).toEqual([values, expect.stringMatching(note)]);
}

it("skips summaries far down a file", async () => {
  for (const label of ["x,", ""]) {
    const rows = numbered(3000, (value) => `${label}${value}`);
    const { sample, notes } = accepted(await read(`${rows}Median,1500.5\nHighest,3000\n`, {}, [5000]));
    expect([sample.count, notes[0]]).toEqual([3000, expect.stringMatching(/to line 3,000/)]);
  }
});

it.each([
  ["Student,Quiz\n    Points Possible,100\na,40\nb,60", {}, "40 60", /full marks on line 2/],
  ["Student,Quiz\n,Manual Posting\nPoints Possible,100\na,40", {}, "40", /full marks on line 3/],
  [",0,1\n0,150.5,50.5\n1,160.5,60.5", { column: "2" }, "150.5 160.5", /header "0"/],
  [",0\n0,5\n1,6", {}, "5 6", /header "0"/],
  [",2023,2024\nAda,5,6", { column: "2" }, "5", /header "2023"/],
  ["mouse,10,50\nm1,1.5,2.5\nm2,2.5,3.5", { column: "3", header: true }, "2.5 3.5", /\("50"\)/],
  [
    "mouse,10,50\nm1,1.5,2.5\nm2,2.5,3.5",
    { column: "3", lines: "2-" },
    "2.5 3.5",
    /Left out 1 row .*, 1 with a number/,
  ],
  ["mouse,10mg,50mg\nm1,1.5,2.5", { column: "3" }, "2.5", /\("50mg"\)/],
  ["40\n99\n60", {}, "40 60 99", /^ $/],
  ["a;-999,0\nb;2,5\nc;x", { missing: ["-999", "X"] }, "2.5", /2 blank or missing/],
  ["1\n..\n:\n-\n?\nNULL\n#N/A\n2", {}, "1 2", /6 blank or missing values, the first on line 2/],
  ["n,v\na,1\nb,absent\nc,3O\nd\ne,2", { skipText: true }, "1 2", /3 cells that are not numbers/],
  ["$2.50\n-$3.50", {}, "-3.5 2.5", /in "\$"/],
  ["share\n10%\n20 %", {}, "10 20", /in "%"/],
  ["$2.50 $3.50", {}, "2.5 3.5", /in "\$"/],
  ["Ware;Preis\na;1.250,5 €\nb;3 €\nSumme;1.253,5 €", {}, "3 1250.5", /in "€"/],
  ["name,weight\na,5 kg\nb,6kg", {}, "5 6", /in "kg"/],
  ["year  mean\n2001  371.3\n2002  373.5", { column: "mean" }, "371.3 373.5", /line 2 \("2001"\)/],
  ["year  mean\n2001  371,3\n2002  373,5", { column: "mean" }, "371.3 373.5"],
  ["name score\nAda 12,5\nBo 13,5", {}, "12.5 13.5"],
  ["My log\nWeek 1,5\nWeek 2,6", { header: false }, "5 6"],
  ["day count\n1 120", { column: "count" }, "120"],
  ["day,rain\n12,345,\n13,200,", { column: "rain" }, "200 345"],
  ["n,score\na,8 / 10\nb,7 / 10\nc,9 / 10", {}, "7 8 9"],
  ["n,v\na,5\nb,'-47\nc,9\nd,'-15", {}, "-47 -15 5 9"],
  [
    "name  mark\nAda     72\nBo      55\nCy      90\nDi      61  late\nEd      48  late",
    {},
    "48 55 61 72 90",
  ],
  ["1 120\n2 130", { column: "2" }, "120 130"],
  ["Total cost\n1 250\n2 500", { thousands: true }, "1250 2500"],
  ["Cities in 2020\nCity name   Quiz 1\nNew York       8.3\nEly            0.1", {}, "0.1 8.3", /"Quiz 1"/],
  ['name score\n"Ada L" 5\nBo 7\nClass average 6', {}, "5 7", /"Ada L"/],
  ["name score\nAda Lovelace 5\nBo 7\nCy Young 9", {}, "5 7 9", /"Ada Lovelace"/],
  ["id|age\n1|20\n2|30", { column: "age" }, "20 30"],
  ["a|2,5\nb|3,5", {}, "2.5 3.5"],
  ["| name | age |\n|---|--:|\n| Li, A | 20 |\n| b | 30 |", { column: "2" }, "20 30", /\("age"\)/],
  ["height\tweight\n1\t150\t50\n2\t160\t60", { column: "height" }, "150 160", /one cell short/],
  ["height\tweight\n1\t150\t\n2\t160\t", {}, "150 160", /\("height"\)/],
  ['"x"\n"1" 150\n"2" 160', {}, "150 160", /\("x"\)/],
  ["           mpg cyl\nMazda RX4 21.0   6\nDatsun    22.8   4", { column: "mpg" }, "21 22.8"],
  ["id\ta\tb\n1\t5\t6\t\n2\t7\t8\t", { column: "a" }, "5 7"],
  ["# made, 2024\nname,v\n# note\na,1\n#b,NA\n// c\nd,2", {}, "1 2", /4 comment lines, the first on line 1/],
  ["# NOAA\n# year mean\n2001 371.3\n2002 373.5", { column: "mean" }, "371.3 373.5"],
  ["#chrom\tpos\nx\t5\ny\t6", { column: "pos" }, "5 6"],
  ["rank,v\n#1,5\n# 2,6", {}, "5 6", /^Counted 2 values[^.]*\. Skipped the header[^.]*\. $/],
  ["Rows:,1\n#,score\n#1,5", {}, "5", /\("score"\)/],
  ["# name,score\nAda L,5", {}, "5", /\("score"\)/],
  ["None\n5\n6", { header: true }, "5 6"],
  ["# c\n1 2 3", {}, "1 2 3", /1 comment line/],
  [SURVEY, { lines: "4-", column: "Q1" }, "20 30", /\("Q1"\)/],
  [`${MARKS}Total,180`, { lines: "3-5" }, "50 90 180"],
  [`${MARKS}"Source`, { lines: "1-3" }, "40 50"],
  [`${MARKS}\nname;v\nx;1,5\ny;2`, { lines: "7-" }, "1.5 2", /\("v"\)/],
  [`n,v\na,1\nb,absent\n${numbered(2500, (n) => `c,${n}`)}`, { lines: "2502-" }, "2499 2500", /\("v"\)/],
  ["1,5\n2,5", { delimiter: "semicolon" }, "1.5 2.5"],
  ["a:1\nb:2", { delimiter: ":" }, "1 2"],
  ["1:2:3", { delimiter: ":" }, "1 2 3"],
  ["Ages\n12 15 18\n20, 22", { join: true }, "12 15 18 20 22", /1 title row/],
  [Buffer.from("name,v\nZo\xeb,\x805", "latin1"), {}, "5", /"Zoë".*"€".*Windows-1252/],
])("reads %j with %j", expectRead);

it.each([
  ["n,v\na,1\nb,absent\nc,2", {}, /^Line 3: "absent" is not a number.$/],
  ["$5\n€6\n$7", { skipText: true }, /^Line 2: "€6" is not in "\$".* one unit/],
  ["€6\n$5\n$7", {}, /^Line 1: "€6" is not in "\$"/],
  ["10%\n0.2\n30%", {}, /^Line 2: "0.2" is not in "%"/],
  [SURVEY, { column: "Q1" }, /^Line 2: /],
  ["n  a  b\nx  1  2\nNew York  5\nz  3  4", { column: "b", skipText: true }, /^Line 3: .* write NA/],
  ["name,amount\nA,1,250\nB,2,500", { column: "amount" }, /^Line 2: .* Put that cell in quotes/],
  ["1\n5\u200b\n2", {}, /"5\\u200b" is not a number/],
  [MARKS, { lines: "9-" }, /^No values/],
  [MARKS, { lines: "5-2" }, /must not come after/],
  [MARKS, { lines: "2-4,3-" }, /ascending order/],
  [MARKS, { lines: "5" }, /FROM-TO/],
  [MARKS, { delimiter: "ab" }, /one punctuation mark/],
])("refuses %j with %j", async (input, options, message) => {
  expect(refused(await read(input, options)).message).toMatch(message);
});

it("offers a column that is blank for its first 1,000 rows", async () => {
  const table = `a,b,late\n${numbered(1200, (row) => `${row},1,`)}0,0,7\n`;
  expect(refused(await read(table)).message).toContain('and 3 ("late")');
  await expectRead(table, { column: "late" }, "7");
});

it("pools files, each with its own header, if they are in one unit", async () => {
  const add = (text, earlier) => readNumbers([Buffer.from(text)], { column: "v" }, { pool: { earlier } });
  const first = accepted(await add("v\n1\n2"));
  const both = accepted(await add("n;v\na;3,5\nb;4\nSumme;7,5", first));
  expect([both.sample.sorted(), both.notes[0]]).toEqual([
    ["1", "2", "3.5", "4"],
    expect.stringMatching(/^Counted 2 values/),
  ]);
  expect(refused(await add("v\n$1\n$2", both)).message).toMatch(/in "\$", but the earlier ones are plain/);
});

it("previews both ends of a long table, with the counted cells", async () => {
  async function previewOf(text, options) {
    const made = [];
    await readNumbers([Buffer.from(text)], { ...options }, { onPreview: (one) => made.push(one) });
    return made[0];
  }
  const table = `n,v\nx,NA\n${numbered(500, (row) => `x,${row}`)}Total,125250\n`;
  const { rows, ...rest } = await previewOf(table);
  expect(rest).toMatchObject({ headerLine: 1, column: 2, lines: { from: 3, to: 502 } });
  expect(rows.filter(({ isCounted }) => !isCounted).map(({ line }) => line)).toEqual([1, 2, 503]);
  expect(rows.filter(({ isAfterGap }) => isAfterGap).map(({ line }) => line)).toEqual([464]);

  expect([2, 100, 503].map((line) => toggleLine(rest, undefined, line))).toEqual([
    "-1,3-",
    "-99,101-",
    "-503,504-",
  ]);
  expect(toggleLine(rest, "-99,101-", 100)).toBe("-100,101-");

  const placed = await previewOf(table, { lines: "200-300" });
  expect(placed.rows.map(({ line }) => line)).toEqual(expect.arrayContaining([199, 200, 300, 301]));
  expect((await previewOf("1,5\n2,7")).rows.map(({ cells }) => cells.join(" "))).toEqual(["1 5", "2 7"]);
});
