// Files as people have them, through the built terminal app, a real server and real Chromium.
import { chromium } from "@parlor/harness/chromium";
import { PARLOR, runNode } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { startServer } from "@parlor/harness/server";
import { openFile, withChromium } from "@parlor/harness/visits";
import { afterAll, expect, it } from "vitest";

const MARKS = "id,score\na,40\nb,50\nc,90\n";
const MICE = "mouse,10,50\nm1,1.5,2.5\nm2,2.5,3.5";
const GAPS = "12.5\n-999.99\n13.5\n-999.99\n13";
const SURVEY = "Id,Q1\nResponse,Your age?\nimport,import\nR_1,20\nR_2,30";

/** A text, the options that it is read with, the mean or null for a refusal, and something that is said. */
const TABLES = [
  [`${MARKS}Class average,60\nMedian,50\nStd Dev,26.46\nMin,40\nMax,90`, {}, "60", /Counted 3 values/],
  [`${MARKS}Total,180\nCount,3`, {}, "60", /Counted 3 values/],
  [`${MARKS}Summe,180`, {}, "60", /Counted 3 values/],
  [`${MARKS}Max,75`, {}, "63.75", /Counted 4 values/],
  ["Student,Quiz\n    Points Possible,100\na,40\nb,60", {}, "50", /full marks/],
  [",0,1\n0,150.5,50.5\n1,160.5,60.5", { column: "2" }, "155.5", /Skipped the header/],
  [MICE, { column: "2" }, null, /may be a header/],
  [MICE, { column: "2", header: false }, "4.666667", /Counted 3 values/],
  [MICE, { column: "3", header: true }, "3", /Skipped the header/],
  [GAPS, {}, null, /-999.99 may only mark a missing value/],
  [GAPS, { missing: "-999.99" }, "13", /2 blank or missing/],
  ["1\n..\n:\n-\n?\nNULL\n#N/A\n3", {}, "2", /6 blank or missing/],
  [`${MARKS}d,absent\ne,60`, {}, null, /"absent" is not a number/],
  [`${MARKS}d,absent\ne,64`, { skipText: true }, "61", /1 cell that is not a number/],
  ["$2.50\n$3.50", {}, "3", /in "\$"/],
  ["10%\n20%", {}, "15", /in "%"/],
  ["10%\n$20", {}, null, /one unit/],
  ["year  mean\n2001  371.3\n2002  373.5", { column: "2" }, "372.4", /"mean"/],
  ["id|age\n1|20\n2|30", { column: "2" }, "25", /"age"/],
  ["height\tweight\n1\t150\t\n2\t160\t", {}, "155", /"height"/],
  [SURVEY, {}, null, /^(error: )?Line 2: /],
  [SURVEY, { lines: "4-" }, "25", /"Q1"/],
  ["12 15 18\n20 22 27", {}, null, /Several columns/],
  ["12 15 18\n20 22 27", { join: true }, "19", /^/],
  ["1,5\n2,5", { delimiter: "semicolon" }, "2", /as 1.5/],
  [`a,late\n${"1,\n".repeat(1001)}2,7`, { column: "2" }, "7", /"late"/],
];

/** A text, and its reverse complement or why it is refused. */
const SEQUENCES = [
  ["ACTB\tAACCGG", /row of a table/],
  ["5'-ATGGCC-3'", /^GGCCAT$/m],
  ["3'-TACCGG-5'", /other way round/],
  ["# made today\n>a\n;old\nAAXC", /^>a\nGXTT$/m],
  [">a\nACGTU", /both T and U/],
  ["CLUSTAL W\n\na  ACGT", /Clustal/],
  ["AC\u200bGT", /zero-width space/],
];

const server = await startServer();
afterAll(() => server.stop());

async function tool(name, body) {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  return (await fetch(`${server.url}/api/v1/tools/${name}`, request)).json();
}

function flagsFor(options) {
  return Object.entries(options).flatMap(([name, value]) => [
    name === "skipText" ? "--skip-text" : `--${value ? "" : "no-"}${name}`,
    ...(typeof value === "boolean" ? [] : [value]),
  ]);
}

const CONTROLS = {
  column: (page, number) =>
    page
      .locator(".sheet thead button")
      .nth(number - 1)
      .click(),
  header: (page, has) =>
    page.getByLabel("Header").selectOption({ label: has ? "Has a header" : "No header" }),
  skipText: (page) => page.getByLabel("Skip text").check(),
  join: (page) => page.getByLabel("All one list").check(),
  missing: (page, value) => page.getByLabel("Missing values").fill(value),
  lines: (page, range) => page.getByLabel("Lines").fill(range),
  delimiter: (page) => page.getByLabel("Separator").selectOption({ label: "Semicolon" }),
};

it.each(TABLES)("the terminal and the server read table %#", async (text, options, mean, said) => {
  const { stdout, stderr } = await runNode(PARLOR, ["stats", ...flagsFor(options)], { input: text });
  expect([/^Mean: +(.*)/m.exec(stdout)?.[1] ?? null, stderr]).toEqual([mean, expect.stringMatching(said)]);

  const reply = await tool("stats", { text, ...options });
  expect(reply.mean ? Number(reply.mean) : null).toEqual(mean && expect.closeTo(Number(mean), 5));
  expect(reply.detail ?? reply.notes?.join(" ") ?? "").toMatch(said);
});

it.each(SEQUENCES)("the terminal and the server read %j", async (sequence, said) => {
  const { stdout, stderr } = await runNode(PARLOR, ["dna", "revcomp"], { input: sequence });
  expect(stdout + stderr).toMatch(said);
  const reply = await tool("dna", { operation: "revcomp", sequence });
  expect(reply.result ?? reply.detail).toMatch(said);
});

describeWith([chromium], "the browser", () => {
  const visit = withChromium();

  it("reads the same tables", async () => {
    const { page } = await visit(`${server.url}/play/stats`);
    await page.getByLabel("All at once").check();
    await page.getByText("How to read it").click();

    for (const [text, options, mean, said] of TABLES) {
      await page.getByLabel("Your numbers").fill("");
      await page.getByText("worked out exactly").waitFor();
      await page.getByLabel("Your numbers").fill(text);
      for (const [name, value] of Object.entries(options)) await CONTROLS[name](page, value);

      const shown = async () => [
        (await page.locator(".headline").allTextContents())[0] ?? null,
        (await page.locator(".notice").allTextContents()).join(" "),
      ];
      await expect
        .poll(shown, { message: text, timeout: 10_000 })
        .toEqual([mean, expect.stringMatching(said)]);
    }
  });

  it("reads the same sequences", async () => {
    const { page } = await visit(`${server.url}/play/complement`);
    await page.getByLabel("All at once").check();

    for (const [sequence, said] of SEQUENCES) {
      await openFile(page, "Open a file", sequence);
      const shown = async () => (await page.locator("pre, [role=alert]").allTextContents()).join("\n");
      await expect.poll(shown, { timeout: 10_000 }).toMatch(said);
    }
  });
});
