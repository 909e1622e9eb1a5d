import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { workbook } from "@parlor/harness/workbook";
import { describe, expect, it } from "vitest";
import { home, jsonLines, parlor } from "./parlor.ts";

describe("parlor complement", () => {
  it("shows both partners of a strand, or the stray letter", async () => {
    expect((await parlor(["complement", "ACTG"])).stdout).toBe(
      "Complement:         TGAC\nReverse complement: CAGT\n",
    );
    expect(JSON.parse((await parlor(["complement", "ACTG", "--json"])).stdout).reverseComplement).toBe(
      "CAGT",
    );
    expect(await parlor(["complement", "AX"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("position 2"),
    });
  });
});

describe("parlor dna", () => {
  it("reads several files in order, if they have one format", async () => {
    writeFileSync(join(home.path, "a.fa"), ">a\nAAC");
    writeFileSync(join(home.path, "b.fa"), Buffer.concat([gzipSync(">b\nGGT\n"), Buffer.alloc(512)]));
    const args = ["dna", "revcomp", "--file", "a.fa", "--file", "b.fa"];
    expect(await parlor(args)).toEqual({ code: 0, stdout: ">a\nGTT\n>b\nACC\n", stderr: "" });
    expect(await parlor([...args, "--file", "-"], "ACGT")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("standard input: This is text with no header, but it follows FASTA"),
    });
  });
});

describe("parlor stats", () => {
  it("shows a short list whole, its figures and a histogram", async () => {
    expect((await parlor(["stats"], "3 1 3")).stdout).toMatchInlineSnapshot(`
      "Sorted: 1, 3, 3

      Count:                         3
      Minimum:                       1
      Maximum:                       3
      Mean:                          2.333333
      Median:                        3
      Population variance:           0.888889
      Population standard deviation: 0.942809
      Sample standard deviation:     1.154701

      1  1 ███████████████
      2  0
      3  2 ██████████████████████████████
      "
    `);
  });

  it("reads a sheet of a workbook", async () => {
    const marks = [
      ["name", "exam"],
      ["Ada", 70],
      ["Bo", 50],
      ["Max", 90],
    ];
    writeFileSync(join(home.path, "marks.xlsx"), workbook({ "9A": [[1]], "9B": marks }));
    expect(await parlor(["stats", "marks.xlsx"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--sheet"),
    });

    const { stdout, stderr } = await parlor([
      "stats",
      "marks.xlsx",
      "--sheet",
      "9B",
      "--column",
      "exam",
      "--json",
    ]);
    expect(JSON.parse(stdout).mean).toBe("70");
    expect(stderr).toMatch(/^Counted 3 values .* line 4 \("Max"\)/m);
  });

  it("prints a question's choices as flags, with lines for only the file in doubt", async () => {
    writeFileSync(join(home.path, "a.csv"), "name,exam\nAda,10\nBo,20\nCy,30\nDi,15\nEd,45\n");
    writeFileSync(join(home.path, "b.csv"), "name,exam\nAda,10\nBo,20\nAverage,27\n");
    const asked = await parlor(["stats", "a.csv", "b.csv"]);
    expect(asked).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/--lines b.csv:-3\n.*--lines b.csv:-4,5-\n/),
    });

    const countWith = async (...flags) =>
      JSON.parse((await parlor(["stats", "a.csv", "b.csv", "--json", ...flags])).stdout).count;
    expect([await countWith("--lines", "b.csv:-3"), await countWith("--lines", "b.csv:-4,5-")]).toEqual([
      7, 8,
    ]);
  });

  it("reads a column of a gzipped table, with its notes out of the way of the JSON", async () => {
    writeFileSync(join(home.path, "a.gz"), gzipSync('id,cost\n1,"1,250"\n2,10\nTotal,"1,260"\n'));
    expect(await parlor(["stats", "a.gz"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--column"),
    });

    const { stdout, stderr } = await parlor([
      "stats",
      "a.gz",
      "--column",
      "cost",
      "--thousands",
      "--sorted",
      "--json",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ count: 2, mean: "630", sorted: ["10", "1250"] });
    expect(stderr).toContain('Skipped the row labelled "Total" on line 4.');
  });

  it("pools files, each with its own header, and names the file in a note or a refusal", async () => {
    writeFileSync(join(home.path, "a.csv"), "id,score\na,40\nb,-999\n");
    writeFileSync(join(home.path, "b.csv"), "score;id\n50;c\nx;d\n90;e\n");
    const args = ["stats", "a.csv", "b.csv", "--column", "score", "--missing", "-999", "--json"];
    expect(await parlor(args)).toMatchObject({ code: 1, stderr: expect.stringContaining("b.csv: Line 3:") });

    const { stdout, stderr } = await parlor([...args, "--missing", "x"]);
    expect(JSON.parse(stdout)).toMatchObject({ count: 3, mean: "60" });
    expect(stderr).toMatch(/^a.csv: Counted 1 value in column 2.*^b.csv: Counted 2 values in column 1/ms);
  });

  it("lists many values only when asked", async () => {
    const values = Array.from({ length: 50 }, (_, index) => index);
    expect((await parlor(["stats"], values.join("\n"))).stdout).not.toContain("Sorted");
    expect((await parlor(["stats", "--sorted"], values.join("\n"))).stdout).toContain(values.join(", "));
  });

  it("fails in one line on empty input", async () => {
    expect(await parlor(["stats"])).toEqual({
      code: 1,
      stdout: "",
      stderr: "error: No values. The input is empty.\n",
    });
  });
});

describe("parlor crud", () => {
  it("gives the weight, with a table if asked", async () => {
    expect((await parlor(["crud", "10", "14", "--json"])).stdout).toBe('{"pounds":"40"}\n');
    const { stdout } = await parlor(["crud", "10", "14", "--table"]);
    expect(stdout).toBe("Day  Pounds\n  0      10\n  5      20\n 10      40\n\n40 pounds\n");
  });

  it("shortens a huge weight for people, but not in JSON", async () => {
    expect((await parlor(["crud", "1", "1000000"])).stdout).toBe(
      "about 9.98005e+60205 pounds (60,206 digits)\n",
    );

    const { stdout, stderr } = await parlor(["crud", "1", "1000000", "--table", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ pounds: String(2n ** 200_000n), table: { length: 1000 } });
    expect(stderr).toContain("1,000 rows");
  });

  it("takes a negative weight for bad data", async () => {
    expect(await parlor(["crud", "-1", "5"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("negative"),
    });
  });
});

describe("a calculator's command", () => {
  it.each([
    [["complement"], "ACTG\nquit\n", { result: "quit" }],
    [["crud"], "10\n5\n", { pounds: "20" }],
    [["stats", "--seed", "any"], "2\n-1\n", { summary: { mean: "2" } }],
  ])("%j is its dialogue when it has nothing to work on", async (args, input, outcome) => {
    expect(jsonLines((await parlor([...args, "--json"], input)).stdout).at(-1).outcome).toMatchObject(
      outcome,
    );
  });

  it.each([
    [["crud", "10"]],
    [["crud", "10", "5", "--save", "file"]],
    [["stats", "--decimal-comma", "--decimal-point"]],
    [["stats", "--column", "1", "--column", "2"]],
    [["stats", "--lines", "9-2"]],
    [["stats", "--delimiter", "ab"]],
    [["stats", "-", "-"]],
  ])("%j is bad usage", async (args) => {
    expect(await parlor(args)).toMatchObject({ code: 2, stdout: "" });
  });
});
