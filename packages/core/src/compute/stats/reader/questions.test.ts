// Tables that have a plausible wrong reading. Each is read rightly, or is asked about.
import { describe, expect, it } from "vitest";
import { optionsThatGive, read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";

const lines = (text) => text.replaceAll(" | ", "\n");
const MARKS = "name,exam | Ada,40 | Bo,50 | Cy,95 | ";
const SUBTOTALS = "name,exam | Ada,10 | Bo,20 | 9A Total,30 | Cy,30 | Di,40 | 9B Total,70 | Grand Total,100";

describe("read with nothing asked", () => {
  it.each([
    [SUBTOTALS, "10 20 30 40"],
    ["n,v | a,10 | b,20 | Average,15 | c,30 | d,50 | Average,40 | Overall average,27.5", "10 20 30 50"],
    [`${MARKS}Average,61.67 | Max,95`, "40 50 95"],
    [`${MARKS}Min,40 | Max,95`, "40 50 95"],
    [`${MARKS}N,3 | High,95 | Low,40 | Mean,61.7`, "40 50 95"],
    [`${MARKS}Class average,62 | Median,50 | Std Dev,29.30 | Pass rate,100`, "40 50 95"],
    [`${MARKS}Summe,185`, "40 50 95"],
    [`${MARKS}All,61.7`, "40 50 95"],
    [`${MARKS}Total sales,185`, "40 50 95"],
    [`${MARKS} | -----,----- | Mean,61.7 | Mode,#N/A | Highest score,95 | # printed today`, "40 50 95"],
    [`${MARKS}Average,#DIV/0!`, "40 50 95"],
    [`${MARKS}Total,185 | Source: a survey,`, "40 50 95"],
    [`${MARKS}Di,- | Overall average,46.25`, "40 50 95"],
    [`${MARKS}, | Statistics, | Total,185`, "40 50 95"],
    [`${MARKS}, | Di,20 | Ed,33`, "20 33 40 50 95"],
    ["name,exam | 9A, | Ada,40 | Bo,50 | , | 9B, | Cy,95", "40 50 95"],
    ["name,exam |  | Ada,40 |  | Bo, |  | Cy,95", "40 95"],
    [`${MARKS}Max,95`, "40 50 95 95"],
    [`${MARKS}Max Smith,95`, "40 50 95 95"],
    [`${MARKS}Max,95 | Average,70`, "40 50 95 95"],
    [`${MARKS}Sem,1`, "1 40 50 95"],
    ["name,exam | Ang,72 | Chan,47 | Goh,55 | Lim,91 | Low,47 | Average,62.4", "47 47 55 72 91"],
    ["set,name,exam | 9B,Ada,72 | 9B,Bo,55 | 9B,Cy,90 | 9B,Average,72.33", "55 72 90"],
    ["name,grade,score | Ada,Good,7 | Bo,Poor,3 | Cy,Average,6", "3 6 7"],
    [
      "date,item,cost | 01-03,Pen,10 | 01-09,Ink,20 | 01-31,Total,30 | 02-02,Pen,35 | 02-11,Ink,41 | 02-28,Total,76",
      "10 20 35 41",
    ],
    ["set,name,exam | 9A,Ada,10 | 9A,Bo,20 | ,,30 | 9B,Cy,35 | 9B,Di,40 | ,,75", "10 20 35 40"],
    [`${MARKS}n,3 | SD,29.3 | SEM,16.9`, "40 50 95"],
    [`${MARKS}Top mark,95 | Bottom mark,40`, "40 50 95"],
    [`${MARKS}Median exam,50`, "40 50 95"],
    [`${MARKS},185`, "40 50 95"],
    ["film,gross | Up,735 | Jaws,470 | Total Recall,261", "261 470 735"],
    ["name,mark | Ada,70 | Bo,0 | Cy,85 | Di,0 | Total,155", "0 0 70 85"],
    ["name,exam | Max mark,100 | Ada,72 | Bo,55", "55 72"],
    ["name,height | unit,cm | Ada,172 | Bo,155", "155 172"],
    ["name,Exam /100 | Ada,72 | Bo,55", "55 72"],
    ["Biology marks,2026 |  | Name,Exam | Ada,72 | Bo,55", "55 72"],
    ["Exported Dec 1, 2026 | Name,Exam | Ada,72 | Di,90", "72 90"],
    ["name,set,exam | Ada,9A,72 | Bo,9B,55 | Cy,9A,90", "55 72 90"],
    ["film,gross | Up,735 | Total Recall,261 | Jaws,470", "261 470 735"],
    ["Ada,72 | Bo,55 | Cy,90", "55 72 90"],
    ["40 | 50 | 90 | Total: 180 | Median = 50", "40 50 90"],
    ["10 | 20 | 30 | 60", "10 20 30 60"],
    ["10 | 20 | 60 | 30", "10 20 30 60"],
    ["40 | 99 | 60", "40 60 99"],
    ["100 200 300", "100 200 300"],
    ["a;1,250 | b;2,250 | c;4,000 | Mittelwert;2,5", "1.25 2.25 4"],
  ])("%s", async (text, values) => {
    expect(accepted(await read(lines(text))).values).toBe(values);
  });
});

describe("asked about, with a choice for each reading", () => {
  it.each([
    [`${MARKS}Average,50`, "ambiguous_row", "40 50 95", "40 50 50 95"],
    [`${MARKS}Exam average,61.67 | Absent,1`, "ambiguous_row", "40 50 95", "1 40 50 95"],
    [`${MARKS}Max,75 | Min,30`, "ambiguous_row", "40 50 95", "30 40 50 75 95"],
    [`${MARKS}Di, | , | Grade boundaries, | A,80 | B,70`, "ambiguous_row", "40 50 95", "40 50 70 80 95"],
    [`${MARKS} | Grade boundaries | A,80 | B,70`, "ambiguous_row", "40 50 95", "40 50 70 80 95"],
    [`${MARKS}Average,61.67 | , | Resits, | Ada,80 | Bo,7`, "ambiguous_row", "40 50 95", "7 40 50 80 95"],
    [`${MARKS}Toplam,185 | , | Resits, | Ada,80 | Bo,7`, "ambiguous_row", "40 50 95", "7 40 50 80 95"],
    [`${MARKS}, | Pass mark,45`, "ambiguous_row", "40 50 95", "40 45 50 95"],
    [`${MARKS}, | Grade boundaries, | High,80 | Medium,60 | Low,41`, "ambiguous_row", "40 50 95"],
    [`${MARKS}Grade key, | A,80 | B,70`, "ambiguous_row", "40 50 95", "40 50 70 80 95"],
    [`${MARKS}, | Notes, | Max,70`, "ambiguous_row", "40 50 95", "40 50 70 95"],
    ["name,exam | Pass mark,45 | Ada,40 | Bo,50 | Cy,95", "ambiguous_row", "40 50 95"],
    [`${MARKS}Mode,50`, "ambiguous_row", "40 50 95", "40 50 50 95"],
    [`${MARKS}Toplam,185`, "ambiguous_row", "40 50 95", "40 50 95 185"],
    [`${MARKS}Total for Year 9,190`, "ambiguous_row", "40 50 95"],
    [`${MARKS}n,3 | SD,20`, "ambiguous_row", "40 50 95"],
    [`${MARKS} | name,resit | Bo,61 | Di,50`, "invalid_number", "40 50 95", "50 61"],
    ["set,name,mark | 9A,Ada,40 | 9A,Bo,50 | 9B,Cy,95 | Year 9,Average,62", "ambiguous_row", "40 50 95"],
    ["name,exam | Weight,20 | Points possible,100 | Ada,72 | Bo,55", "ambiguous_row", "55 72"],
    ["name,exam | ,50 | Ada,40 | Bo,33 | Cy,28", "ambiguous_row", "28 33 40"],
    ["n,v | a,25000.10 | b,-24999.95 | c,0.20 | Balance,0.35", "ambiguous_row", "-24999.95 0.2 25000.1"],
    ["day,temp | a,-5 | b,12 | c,-99 | d,34 | e,20", "ambiguous_value", "-5 12 20 34"],
    ["name,exam | Ada,72 | Bo,-1 | Cy,90 | Di,-1", "ambiguous_value", "72 90"],
    [`${MARKS},62`, "ambiguous_row", "40 50 95", "40 50 62 95"],
    [`${MARKS}Ortalama,61.67 | Toplam,185`, "ambiguous_row", "40 50 95", "40 50 61.67 95 185"],
    [`${MARKS}Total,50 | Max,60`, "ambiguous_row", "40 50 95", "40 50 60 95", "40 50 50 95"],
    [`${MARKS}Total,1 | Di,-999`, "ambiguous_row", "40 50 95", "1 40 50 95", "-999 40 50 95"],
    [`${MARKS}Total,185 | Source: the office`, "uneven_row", "40 50 95"],
    [SUBTOTALS.replace("9B Total,70", "9B Total,75"), "ambiguous_row", "10 20 30 40", "10 20 30 40 75"],
    [
      "name,exam | Ada,10 | Bo,20 | Cy,60 | Klassendurchschnitt,30",
      "ambiguous_row",
      "10 20 60",
      "10 20 30 60",
    ],
    ["score,grade | 90,Good | 20,Poor | 70,Good | 55,Average", "ambiguous_row", "20 55 70 90", "20 70 90"],
    ["item,cost | Pen,25 | #2 pencil,30 | Ink,5", "ambiguous_row", "5 25", "5 25 30"],
    ["1 | 2 | 3 | 4 | 7 | 17", "ambiguous_row", "1 2 3 4 7", "1 2 3 4 7 17"],
    ["name,2024 | Ada,10 | Bo,20 | Cy,35", "ambiguous_header", "10 20 35", "10 20 35 2024"],
    ["2024 | 10 | 20 | 35", "ambiguous_header", "10 20 35", "10 20 35 2024"],
    ["Marks | Ada,10 | Bo,20", "ambiguous_header", "10 20"],
    ["10 | 20 | -999 | 30", "ambiguous_value", "10 20 30", "-999 10 20 30"],
    ["10 20 -999 30 9999", "ambiguous_value", "10 20 30", "-999 10 20 30 9999"],
    ["3 | 9 | 4 | -1", "ambiguous_value", "3 4 9", "-1 3 4 9"],
    ["id,name,exam | 101,Ada,absent | 102,Bo,absent | 103,Cy,7", "ambiguous_column", "7", "101 102 103"],
    ["id,conc | 1,<0.5 | 2,<0.5 | 3,4.2", "ambiguous_column", "4.2"],
    ["size,price | 5 kg,3 | 6 kg,4", "ambiguous_column", "3 4", "5 6"],
    ["12 15 18 | 20 22 25", "ambiguous_column", "12 20", "12 15 18 20 22 25"],
    ["Ada 12,5 | Bo 13,6", "ambiguous_separator", "12.5 13.6", "5 6"],
    ["1,5", "ambiguous_number", "1.5", "1 5"],
    ["1 000", "ambiguous_number", "1000", "0 1"],
    ["1,5 | 2,25", "ambiguous_number", "1.5 2.25", "5 25", "1 2 5 25"],
    ["1,5 2,5", "ambiguous_number", "1.5 2.5", "1 2 5 5"],
    ["cost | 3 | 1,250", "ambiguous_number", "3 1250", "1.25 3", "1 3 250"],
    ['a,b | x,"1,250" | y,3', "ambiguous_number", "3 1250", "1.25 3"],
    ["a;b | x;1.250 | y;3", "ambiguous_number", "3 1250", "1.25 3"],
    ["x\t1.250 | y\t2,5", "mixed_decimal_marks", "2.5 1250"],
    ["name,score | Al,absent | Bo,20", "invalid_number", "20"],
    ["Pupil,Result | name,score | Ada,1", "invalid_number", "1"],
    ["score 1 2", "invalid_number", "1 2"],
    ["about 1250 | 1 | 2", "invalid_number", "1 2"],
    ["1 | 4 5 6", "invalid_number", "1 4 5 6"],
    ["name,mark | Ada,72,late | Bo,55,ok", "uneven_row", "55 72"],
    ["name,score | Ada,2 | Bo,1,250 | Cy,4", "uneven_row", "2 4"],
  ])("%s", async (text, code, ...readings) => {
    expect(refused(await read(lines(text))).code).toBe(code);
    for (const wanted of readings) {
      expect(await optionsThatGive(lines(text), ({ values }) => values === wanted), wanted).toBeDefined();
    }
  });

  it.each([
    ["x,y,z | 1,5,6, | 2,7,8,", "y", "5 7", "6 8"],
    ["id,rating,score | 1,Good,10 | 2,Average,10", "score", "10", "10 10"],
    ["mouse,10,50 | m1,1.5,2.5 | m2,2.5,3.5", "3", "2.5 3.5", "2.5 3.5 50"],
    ["Plate 1,run 4,, | ,1,2,3 | A,250,260,270 | B,350,360,370", "4", "270 370"],
    ["Instrument,UV | Slit,1.0 | Points,2 |  | Wavelength,Abs | 400,0.12 | 410,0.15", "2", "0.12 0.15"],
    [",Term 1, | name,quiz,exam | Ada,7,70 | Bo,5,60", "Term 1", "5 7", "60 70"],
    ["a,a | 1,2.5 | 3,4.5", "a", "1 3", "2.5 4.5"],
    ["name,score | Ada,1", "mark", "1"],
  ])("%s, column %s", async (text, column, ...readings) => {
    refused(await read(lines(text), { column }));
    for (const wanted of readings) {
      expect(
        await optionsThatGive(lines(text), ({ values }) => values === wanted, { column }),
        wanted,
      ).toBeDefined();
    }
  });
});

it("names the lines in doubt, and gives options that leave out the summaries too", async () => {
  expect(refused(await read(lines(SUBTOTALS.replace("9B Total,70", "9B Total,75"))))).toMatchObject({
    line: 7,
    choices: [{ options: { lines: "-3,5-6" } }, { options: { asIs: true } }],
  });
});

it.each([
  [SUBTOTALS, { asIs: true }, "10 20 30 40"],
  [SUBTOTALS, { lines: "2-3,5-6" }, "10 20 30 40"],
  [SUBTOTALS, { lines: "2,4-5" }, "10 30 30"],
  [`${MARKS}Average,1 | Di,-999`, { asIs: true }, "-999 1 40 50 95"],
  ["id,exam,band | 101,72,Good | 102,56,Poor | 103,65,Average", { column: "exam" }, "56 65 72"],
  ["Report,2024 | name,score | A,1 | B,2", { column: "score" }, "1 2"],
])("reads %s with %j", async (text, options, values) => {
  expect(accepted(await read(lines(text), options)).values).toBe(values);
});

it.each([
  ["id,time | 1,1:02 | 2,1:10 | 3,1:15", /Column 2 \("time"\) holds times/],
  ["bib,time | 1,1:02 | 2,1:10 | 3,1:15", /Column 2 \("time"\) holds times/],
  ["time | 1:02 | 1:10", /holds times/],
  [
    "Class: 9B,Teacher: Ms Ray,Term: Autumn | Name,Exam,Quiz | Ada,72,7 | Bo,55,8",
    /2 \("Exam"\) and 3 \("Quiz"\)/,
  ],
  ["name,amount,note | A,980, | B,1,250, | C,700,", /Line 3.*separator in a cell with no quotes/],
  ["n,v | a,80% | b,90% | c,70 | d,60", /one unit/],
])("says what is wrong with %s", async (text, message) => {
  expect(refused(await read(lines(text))).message).toMatch(message);
});

it("asks about a second table's heading in the middle of a long file", async () => {
  const rows = (from) =>
    Array.from({ length: 3000 }, (_, index) => `s${from + index},${index % 90}\n`).join("");
  const { code, line } = refused(await read(`name,exam\n${rows(0)},\nResits,\n${rows(3000)}`));
  expect([code, line]).toEqual(["ambiguous_row", 3003]);
});
