import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { corpus, describeWith, findOnPath } from "@parlor/harness/needs";
import { expect, it } from "vitest";
import { convert, read } from "../../test/files.ts";
import { accepted, refused } from "../../test/play.ts";
import { formatDecimal, magnitude, toDecimal } from "./decimal/index.ts";
import { quotientAt } from "./decimal/rounding.ts";
import { summaryOf } from "./stats/index.ts";

const seqtk = { name: "seqtk", path: findOnPath("seqtk"), install: "sudo apt-get install seqtk" };

const PROTEINS = ["fasta/aster.pro", "fasta/f001"];
const ORIGIN = "fasta/phiX174.origin.txt";

const filesIn = (folder) => readdirSync(join(corpus.path, folder)).map((name) => `${folder}/${name}`);

function content(name) {
  const bytes = readFileSync(join(corpus.path, name));
  return name.endsWith("gz") ? gunzipSync(bytes) : bytes;
}

function inDigits(text, digits) {
  const value = toDecimal(text);
  return formatDecimal(quotientAt(value, 1n, magnitude(value) + 1 - digits));
}

describeWith([corpus], "the public test data", () => {
  it("match NIST's certified figures in all 15 digits", async () => {
    const sets = Object.entries(JSON.parse(content("nist/certified.json")));
    expect(sets).toHaveLength(9);

    for (const [name, { n, mean, sampleSd, derivedPopulationSd }] of sets) {
      const ours = summaryOf(accepted(await read(content(`nist/${name}.txt`))).sample);
      const figures = [ours.mean, ours.sampleStandardDeviation, ours.standardDeviation];
      expect(ours.count, name).toBe(Number(n));
      expect(
        figures.map((figure) => inDigits(figure, 15)),
        name,
      ).toEqual([mean, sampleSd, derivedPopulationSd].map((figure) => inDigits(figure, 15)));
    }
  });

  it("have 22 damaged FASTQ files and two proteins, each refused by record and line", async () => {
    const damaged = filesIn("fastq").filter((name) => name.includes("/error_"));
    expect(damaged).toHaveLength(22);

    for (const name of [...damaged, ...PROTEINS]) {
      const { message, line } = refused(await convert(content(name)));
      expect(message, name).toMatch(/Record \d/);
      expect(message.toLowerCase(), name).toContain(`line ${line}:`);
    }
  });

  it("give the same bases from GenBank's numbered lines as from FASTA", async () => {
    const fasta = accepted(await convert(content("fasta/phiX174.fa"), { width: 0 })).text;
    const origin = accepted(await convert(content(ORIGIN)));
    expect(origin.text.toUpperCase()).toBe(fasta.slice(fasta.indexOf("\n") + 1).toUpperCase());
    expect(origin.notes).toEqual([]);
  });
});

describeWith([corpus, seqtk], "the public sequences", () => {
  it("have the reverse complement that seqtk gives", async () => {
    const sound = [...filesIn("fasta"), ...filesIn("fastq")].filter(
      (name) => !name.includes("/error_") && ![...PROTEINS, ORIGIN].includes(name),
    );
    expect(sound.length).toBeGreaterThan(20);

    for (const name of sound) {
      const isRna = name.includes("_rna_");
      const { text } = accepted(
        await convert(content(name), { width: 0, alphabet: isRna ? "rna" : undefined }),
      );

      // seqtk pairs A with T even in RNA, and writes an empty read as FASTA.
      let theirs = execFileSync(seqtk.path, ["seq", "-r", join(corpus.path, name)], { encoding: "utf8" });
      if (name.startsWith("fastq")) theirs = theirs.replace(/^>(.*)\n\n/gm, "@$1\n\n+\n\n");
      const asRna = (line, index) =>
        index % 4 === 1 ? line.replaceAll("T", "U").replaceAll("t", "u") : line;
      expect(text, name).toBe(isRna ? theirs.split("\n").map(asRna).join("\n") : theirs);
    }
  });
});
