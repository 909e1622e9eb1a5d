// Tables that have a plausible wrong reading.
import { expect, it } from "vitest";
import { read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";

it.each([
  [
    "name,amount,note\nA,980,\nB,1,250,\nC,700,",
    { column: "amount" },
    /Line 3.*separator in a cell with no quotes/,
  ],
  ["id,conc\n1,<0.5\n2,<0.5\n3,4.2", {}, /Several columns hold numbers/],
  ["sample,conc\nA,<0.5\nB,<0.5\nC,6\nD,7", { header: true }, /Line 2.*"<0.5" is not a number/],
  ["name,score\nAl,absent\nBo,20", {}, /Line 2.*<lines 3->.*<skipText>/],
  ["1,250 2,500 3,750", {}, /separate numbers \(put a space after each comma\)/],
])("refuses %j", async (input, options, message) => {
  expect(refused(await read(input, options)).message).toMatch(message);
});

it.each([
  ["n,v\nA,10\nB,20\nTotal,30\nSource: a survey,", {}, "10 20", /Skipped the row labelled "Total"/],
  ["n,v\nA,10\nB,20\nTotal sales,30", {}, "10 20 30", /"Total sales" on line 4, which may be .*<lines -3>/],
  ["id,rating,score\n1,Good,10\n2,Average,33", { column: "score" }, "10", /"33" does not follow.*<lines -3>/],
  ["Report,2024\nname,score\nA,1\nB,2", { column: "score" }, "1 2", /title row: "Report 2024"/],
  ["day,rain\n12,345,\n13,200,", { column: "rain" }, "200 345", /header/],
])("reads %j", async (input, options, values, notes) => {
  const result = accepted(await read(input, options));
  expect([result.values, result.notes.join(" ")]).toEqual([values, expect.stringMatching(notes)]);
});
