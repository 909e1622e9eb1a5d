import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { home, parlor, script } from "./parlor.ts";

const FASTA = ">a\nAACG\nT\n";
const TURNED = ">a\nACGT\nT\n";
/** Longer than any one write, so some of its result has left before its end is read. */
const LONG = FASTA.repeat(300_000);

const at = (name) => join(home.path, name);
const failure = (message, code = 1) => ({ code, stdout: "", stderr: expect.stringMatching(message) });

describe("parlor dna", () => {
  it("converts a strand, standard input or a file", async () => {
    writeFileSync(at("in.fa"), FASTA);
    const results = await Promise.all([
      parlor(["dna", "compress", "CCAAAT"]),
      parlor(["dna", "complement", "--alphabet", "rna", "--join", "--width", "3"], "AC\nGU\n"),
      parlor(["dna", "revcomp", "--file", "in.fa"]),
    ]);
    expect(results).toEqual(
      ["2C3AT\n", "UGC\nA\n", TURNED].map((stdout) => ({ code: 0, stdout, stderr: "" })),
    );
  });

  it("puts questions on standard error, naming flags", async () => {
    writeFileSync(at("in.fa"), FASTA);
    const wrapped = await parlor(["dna", "reverse"], `${"A".repeat(60)}\nC\n`);
    expect(wrapped).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/--join\n.*--each-line/),
    });
    expect(await parlor(["dna", "revcomp", "ACN"])).toEqual(failure(/position 3 .* --alphabet iupac/s));
    expect(await parlor(["dna", "revcomp", "in.fa"])).toEqual(failure(/put --file before it/));
  });

  it("reads every member of a padded gzip file, and writes gzip to a name that says so", async () => {
    const joined = Buffer.concat([gzipSync(FASTA), gzipSync(LONG), Buffer.alloc(512)]);
    expect((await parlor(["dna", "revcomp", "--output", "out.fa.gz"], joined)).code).toBe(0);
    expect(gunzipSync(readFileSync(at("out.fa.gz"))).toString() === TURNED.repeat(300_001)).toBe(true);
  });

  it.each([
    ["cut short", gzipSync(LONG).subarray(0, -5), /gzip file is cut short/],
    [
      "altered",
      Buffer.concat([gzipSync(LONG).subarray(0, -8), Buffer.alloc(8)]),
      /gzip file is cut short or damaged/,
    ],
    [
      "zeroed in the middle",
      Buffer.concat([gzipSync(FASTA), Buffer.alloc(9), gzipSync(FASTA)]),
      /gzip file is cut short or damaged/,
    ],
    [
      "zeroed at length",
      Buffer.concat([gzipSync(FASTA), Buffer.alloc(3e6), gzipSync(FASTA)]),
      /gzip file is cut short or damaged/,
    ],
    ["a protein at the end", gzipSync(`${LONG}>p\nMEL\n`), /Record 300,001 \("p"\).*"E"/],
  ])("leaves no output when a file is %s", async (_, content, message) => {
    writeFileSync(at("in"), content);
    expect(await parlor(["dna", "revcomp", "--file", "in", "--output", "out"])).toEqual(failure(message));
    expect(readdirSync(home.path)).toEqual(["in"]);
  });

  it("replaces a file only on success, through a link and keeping its mode", async () => {
    writeFileSync(at("real"), FASTA, { mode: 0o600 });
    symlinkSync("real", at("link"));
    await parlor(["dna", "revcomp", "X", "--output", "link"]);
    expect(readFileSync(at("real"), "utf8")).toBe(FASTA);

    await parlor(["dna", "revcomp", "--file", "link", "--output", "link"]);
    expect(readFileSync(at("real"), "utf8")).toBe(TURNED);
    expect(statSync(at("real")).mode & 0o777).toBe(0o600);
  });

  it.each([
    [["--file", "none"], "Cannot read none: no such file or directory."],
    [["--file", "folder"], "Cannot read folder: it is a folder."],
    [
      ["--file", process.execPath],
      "This is not text, but a .elf file. Unpack it, or save it as CSV or plain text in UTF-8.",
    ],
    [[], "The input is empty. Give some bases, such as ACTG, or FASTA or FASTQ."],
    [["A", "--output", "folder"], "Cannot write folder: it is a folder."],
    [["A", "--output", "none/out"], "Cannot write none/out: no such file or directory."],
  ])("says in one line what is wrong with %j", async (args, message) => {
    mkdirSync(at("folder"));
    expect(await parlor(["dna", "revcomp", ...args])).toEqual({
      code: 1,
      stdout: "",
      stderr: `error: ${message}\n`,
    });
  });

  it.runIf(existsSync("/dev/full"))("says when the disk is full", async () => {
    expect(await parlor(["dna", "revcomp", "A", "--output", "/dev/full"])).toEqual(
      failure(/the disk is full.\n$/),
    );
  });

  it.each([[["fold", "A"]], [["revcomp", "--width", "-1"]], [["revcomp", "A", "--file", "a"]]])(
    "takes %j for bad usage",
    async (args) => {
      expect(await parlor(["dna", ...args])).toEqual(failure(/^error: /, 2));
    },
  );

  it("is silent when its reader goes", async () => {
    writeFileSync(at("in"), LONG);
    const child = spawn(process.execPath, [script, "dna", "revcomp", "--file", at("in")]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  });

  it("leaves nothing behind at Ctrl-C", async () => {
    const child = spawn(process.execPath, [script, "dna", "revcomp", "--output", at("out")]);
    child.stdin.on("error", () => {});
    // The pipe takes all of this only once the command is at work.
    await new Promise((resolve) => child.stdin.write(LONG, resolve));
    expect(readdirSync(home.path)).toHaveLength(1);

    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect(readdirSync(home.path)).toEqual([]);
  });
});
