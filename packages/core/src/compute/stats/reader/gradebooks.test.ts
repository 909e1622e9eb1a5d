// Generated gradebooks, whose pupils and summaries are known because the test wrote them.
import fc from "fast-check";
import { expect, it } from "vitest";
import { read } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";

const pick = fc.constantFrom;
const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed King", "Flo", "Gus", "Hal", "Ivy", "Jo", "Minnie", "Summer"];

const sum = (marks) => marks.reduce((total, mark) => total + mark, 0);
const mean = (marks) => sum(marks) / marks.length;
const ascending = (marks) => marks.toSorted((a, b) => a - b);
const FIGURES = {
  Total: sum,
  Average: mean,
  "Class average": mean,
  Count: (marks) => marks.length,
  Median: (marks) => mean([marks.length - 1, marks.length].map((rank) => ascending(marks)[rank >> 1])),
  "Std Dev": (marks) => Math.sqrt(mean(marks.map((mark) => (mark - mean(marks)) ** 2))),
  Highest: (marks) => Math.max(...marks),
  Lowest: (marks) => Math.min(...marks),
};

const marksOutOf = (full) =>
  fc.array(fc.oneof({ arbitrary: fc.nat(full), weight: 8 }, pick(0, full, "", "absent")), {
    minLength: 2,
    maxLength: 32,
    size: "max",
  });

const gradebooks = fc.record({
  cells: pick(3, 10, 20, 100)
    .chain(marksOutOf)
    .filter((cells) => cells.filter(Number.isInteger).length > 1),
  separator: pick(",", ";", "\t"),
  title: pick("", "Spring quiz", "Exported Dec 1, 2026"),
  hasSet: fc.boolean(),
  foot: fc.shuffledSubarray(Object.keys(FIGURES), { maxLength: 4 }),
  places: pick(0, 1, 2, 12),
});

function write({ cells, separator, title, hasSet, places }, footRows) {
  const pupils = cells.map((cell, index) => [NAMES[index % NAMES.length], cell]);
  const foot = footRows.map(([label, figure]) => [label, Number(figure.toFixed(places))]);
  const rows = [["name", "mark"], ...pupils, ...foot].map((row, index) =>
    (hasSet ? [index === 0 ? "set" : "9B", ...row] : row).join(separator),
  );
  return [title, ...rows].join("\n");
}

/** Reads a gradebook, with the option that "absent" asks for if it has one. */
async function readMarks(book, footRows) {
  const text = write(book, footRows);
  const skipText = book.cells.includes("absent");
  if (skipText) expect(refused(await read(text)).message, text).toContain("<skipText>");
  // A mean of 0.125 between semicolons could be 125.
  return { text, ...accepted(await read(text, { skipText, decimalPoint: true })) };
}

it("counts every pupil and no summary", async () => {
  let warned = 0;
  const property = fc.asyncProperty(gradebooks, async (book) => {
    const marks = book.cells.filter(Number.isInteger);
    const { text, values, warnings } = await readMarks(
      book,
      book.foot.map((label) => [label, FIGURES[label](marks)]),
    );
    expect(values, text).toBe(ascending(marks).join(" "));
    if (warnings.length > 0) warned++;
  });
  await fc.assert(property, { seed: 21, numRuns: 1500 });
  // A warning that comes too often is ignored.
  expect(warned).toBeLessThan(45);
});

it("gives the same figures with a Total or an Average, however that treats absentees", async () => {
  const property = fc.asyncProperty(gradebooks, pick("Total", "Average"), async (book, label) => {
    const withZeros = book.cells.map((cell) => Number(cell) || 0);
    const { text, values } = await readMarks(book, [[label, FIGURES[label](withZeros)]]);
    expect(values, text).toBe((await readMarks(book, [])).values);
  });
  await fc.assert(property, { seed: 22, numRuns: 500 });
});

it("counts a last pupil called Max or Min, with a warning", async () => {
  const property = fc.asyncProperty(
    gradebooks,
    pick("Max", "Min"),
    fc.boolean(),
    async (book, name, hasMean) => {
      const others = book.cells.filter(Number.isInteger);
      const marks = [...others, Math[name.toLowerCase()](...others)];
      const foot = [[name, marks.at(-1)], ...(hasMean ? [["Average", mean(marks)]] : [])];
      const { text, values, warnings } = await readMarks(book, foot);
      expect([values, warnings.join(" ")], text).toEqual([
        ascending(marks).join(" "),
        expect.stringContaining("may be a summary"),
      ]);
    },
  );
  await fc.assert(property, { seed: 23, numRuns: 300 });
});

it.each([
  ["name,mark\nAda,70\nBo,0\nCy,85\nDi,0\nTotal,155", "0 0 70 85"],
  [
    "Name,Quiz\nAda,7\nBo,5\nCy,20\nEd,18\nGus,17\nHal,11\nIvy,6\nJo,20\nAverage,13.0",
    "5 6 7 11 17 18 20 20",
  ],
  ["name,mark\nAda,7\nBo,10\nCy,8\nMax,10", "7 8 10 10", /"Max"/],
  ["item,cost\nPen,120\nInk,300\nPad,450\nRent,870\nBus,290", "120 290 300 450 870", /"Rent"/],
  ["name,q\nAda,1.00\nBo,-\nCy,1.00\nDi,0.00\nOverall average,0.50", "0 1 1", /"0.50" does not follow/],
  ["set,name,exam\n9B,Ada,72\n9B,Bo,55\n9B,Cy,90\n9B,Average,72.33", "55 72 90"],
  ["name,exam\nAda,72\nBo,55\nCy,90\nAverage,72.33\nPass rate,100", "55 72 90"],
  ["Exported Dec 1, 2026\nName,Exam\nAda,72\nDi,90", "72 90"],
  ["name,mark\nAda,7\nBo,5\nCy,9\nDi,6\nEd,8\nSem,1", "1 5 6 7 8 9", /"Sem"/],
  [
    "name,mark\nAda,7\nBo,5\nCy,9\nSoma,4\nMedian,6\nAverage,6.25",
    "4 5 7 9",
    /^Counted the row labelled "Soma"/,
  ],
  ["name,mark\nAda,72\nBo,55\nCy,90\nN,3\nHigh,90\nLow,55\nMean,72.3", "55 72 90"],
  ["name,mark\nAda,72\nBo,55\nCy,90\nPupils,3", "3 55 72 90", /<lines -4>/],
  ["name,mark\nAda,7\nBo,5\nCy,9\nTotal,50\nMax,6", "5 6 7 9", /<lines -5>, which leaves out 1 row/],
  ["name,mark\nMax score,100\nAda,72\nBo,55", "55 72 100", /"Max score" on line 2/],
  ["item,cost\nPen,$25\n#2 pencil,$30\nInk,$5", "5 25 30", /If it is a comment/],
  ["n,score\na,8 / 10\nb,7 / 10\nc,9 / 10", "7 8 9"],
  ["n,v\na,5\nb,'-47\nc,9\nd,'-15", "-47 -15 5 9"],
])("reads %j", async (text, values, warning = /^$/) => {
  const result = accepted(await read(text));
  expect([result.values, result.warnings.join(" ")]).toEqual([values, expect.stringMatching(warning)]);
});

it("warns when it skips a row whose label may be only a grade", async () => {
  const table = "id,exam,band\n101,72,Good\n102,56,Poor\n103,64,Average";
  expect(accepted(await read(table, { column: "exam" })).warnings).toEqual([
    expect.stringContaining("<lines -4>"),
  ]);
});

it("names the start of a table that follows an instrument's settings", async () => {
  const table = "Instrument,UV\nSlit,1.0\nPoints,2\n\nWavelength,Abs\n400,0.12\n410,0.15";
  expect(refused(await read(table, { column: "2" })).message).toContain("<lines 6->");
});

it("warns of a header of numbers, with advice that works", async () => {
  const plate = "Plate 1,run 4,,\n,1,2,3\nA,250,260,270\nB,350,360,370";
  expect(accepted(await read(plate, { column: "4" })).warnings.join()).toContain("<header>");
  expect(accepted(await read(plate, { column: "4", header: true })).values).toBe("270 370");
});

it("reads every row of an aligned table whose last rows end in a remark", async () => {
  const table = "name  mark\nAda     72\nBo      55\nCy      90\nDi      61  late\nEd      48  late";
  expect(accepted(await read(table)).values).toBe("48 55 61 72 90");
});

it("reads rows that are wider than their header, once told where they begin", async () => {
  const table = "name,mark\nAda,72,late\nBo,55,ok";
  expect(refused(await read(table)).message).toContain("<lines 2->");
  expect(accepted(await read(table, { lines: "2-" })).values).toBe("55 72");
});

it("counts what an option leaves out", async () => {
  const table = "name,mark\nAda,72\nBo,absent\nCy,85*\nDi,90 (late)\nEd,60";
  expect(accepted(await read(table, { skipText: true })).warnings).toEqual([
    expect.stringMatching(/^2 skipped cells hold numbers, the first on line 4/),
  ]);
  expect(accepted(await read(table, { lines: "-2" })).notes).toContain(
    "Left out 4 rows below line 2: 3 with a number.",
  );
});
