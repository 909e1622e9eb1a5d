// Generated gradebooks, whose pupils and summaries are known because the test wrote them.
import fc from "fast-check";
import { expect, it } from "vitest";
import { optionsThatGive, read } from "../../../../test/files.ts";
import { seededRandom } from "../../../engine/random.ts";

const pick = fc.constantFrom;
const NAMES = [
  "Ada",
  "Bo",
  "Cy",
  "Di",
  "Ed King",
  "Flo",
  "Gus",
  "Hal",
  "Ivy",
  "Jo",
  "Minnie",
  "Summer",
  "Max",
  "Low",
];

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

const gradebooks = fc.record({
  seed: fc.nat(),
  size: fc.integer({ min: 10, max: 35 }),
  full: pick(10, 100),
  separator: pick(",", ";", "\t"),
  title: pick("", "Spring quiz", "Exported Dec 1, 2026"),
  hasSet: fc.boolean(),
  footer: fc.oneof(pick([]), fc.shuffledSubarray(Object.keys(FIGURES), { maxLength: 4 })),
  places: pick(0, 1, 2, 12),
});

/** A class's rows. Its marks come from dice, since generated numbers are mostly extremes. */
function pupilsOf({ seed, size, full }, label = "") {
  const dice = seededRandom(String(seed))(label);
  return Array.from({ length: size }, () => [
    NAMES[dice(0, NAMES.length - 1)],
    dice(0, 15) === 0 ? "" : dice(0, full),
  ]);
}

const marksOf = (rows) => rows.map(([, mark]) => mark).filter(Number.isFinite);
const footerOf = ({ footer, places }, rows) =>
  footer.map((label) => [label, Number(FIGURES[label](marksOf(rows)).toFixed(places))]);
const valuesOf = (rows) => ascending(marksOf(rows)).join(" ");

function write({ separator, title, hasSet }, rows) {
  const all = [["name", "mark"], ...rows].map((row, index) =>
    hasSet ? [index === 0 ? "set" : "9B", ...row] : row,
  );
  return [title, ...all.map((row) => row.join(separator))].join("\n");
}

/** Checks that the figures are right, or can be reached. Returns whether anything was asked. */
async function isAsked(text, wanted) {
  const result = await read(text);
  if (result.ok) expect(result.value.values, text).toBe(wanted);
  else expect(await optionsThatGive(text, ({ values }) => values === wanted), text).toBeDefined();
  return !result.ok;
}

it("counts every pupil and no summary, and asks about at most 3% of classes", async () => {
  let asked = 0;
  const property = fc.asyncProperty(gradebooks, async (book) => {
    const pupils = pupilsOf(book);
    if (await isAsked(write(book, [...pupils, ...footerOf(book, pupils)]), valuesOf(pupils))) asked++;
  });
  await fc.assert(property, { seed: 21, numRuns: 2000 });
  expect(asked).toBeLessThanOrEqual(60);
});

it("reaches the true figures of several classes, each with its own summaries, true or stale", async () => {
  const property = fc.asyncProperty(gradebooks, pick(0, 0, 3), async (book, drift) => {
    const classes = ["9A", "9B", "9C"].map((label) => pupilsOf(book, label));
    const rows = classes.flatMap((pupils) => [
      ...pupils,
      ...footerOf(book, pupils).map(([label, figure]) => [label, figure + drift]),
    ]);
    await isAsked(write(book, rows), valuesOf(classes.flat()));
  });
  await fc.assert(property, { seed: 22, numRuns: 300 });
});

it("gives the same figures with a Total or an Average that counts absentees as 0", async () => {
  const property = fc.asyncProperty(gradebooks, pick("Total", "Average"), async (book, label) => {
    const pupils = pupilsOf(book);
    const withZeros = pupils.map(([name, mark]) => [name, mark || 0]);
    await isAsked(
      write(book, [...pupils, ...footerOf({ ...book, footer: [label] }, withZeros)]),
      valuesOf(pupils),
    );
  });
  await fc.assert(property, { seed: 23, numRuns: 300 });
});

it("never counts a last row that is the exact total or mean, under an unknown label", async () => {
  const marks = fc.array(fc.nat(100), { minLength: 3, maxLength: 35 }).filter((all) => new Set(all).size > 1);
  const property = fc.asyncProperty(
    gradebooks,
    marks,
    pick(sum, mean),
    pick("Toplam", "Ave", ""),
    async (book, all, figure, label) => {
      const pupils = all.map((mark, index) => [NAMES[index % 10], mark]);
      await isAsked(write(book, [...pupils, [label, figure(all)]]), valuesOf(pupils));
    },
  );
  await fc.assert(property, { seed: 24, numRuns: 500 });
});
