import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accepted, refused } from "../../../test/play.ts";
import { complement, compress, expand, reverse, reverseComplement } from "./index.ts";

const strands = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 80 });

describe("strands", () => {
  it.each([
    [complement, "ACTG", "TGAC"],
    [complement, "TAGCC", "ATCGG"],
    [reverseComplement, "ACTG", "CAGT"],
    [reverseComplement, "AAcgT", "AcgTT"],
    [reverse, "AATCG", "GCTAA"],
    [compress, "CCAAAT", "2C3AT"],
    [compress, "GTTAGGGC", "G2TA3GC"],
    [compress, "AAaa", "2A2a"],
    [compress, "AAAAAAAAAAAAT", "12AT"],
    [expand, "12AT", "AAAAAAAAAAAAT"],
    [expand, "CA2G3T", "CAGGTTT"],
    [expand, "TAGC", "TAGC"],
  ])("%o turns %s into %s", (operation, strand, value) => {
    expect(operation(strand)).toEqual({ ok: true, value });
  });

  it("pairs the ambiguity codes, gaps and RNA", () => {
    expect(accepted(reverseComplement("ACGTRYSWKMBDHVN", { alphabet: "iupac" }))).toBe("NBDHVKMWSRYACGT");
    expect(accepted(complement("acguryswkmbdhvn-.", { alphabet: "rna" }))).toBe("ugcayrswmkvhdbn-.");
  });

  it.each([complement, reverse, reverseComplement, compress, expand])(
    "%o names a stray character",
    (operation) => {
      expect(refused(operation("AC🧬T"))).toEqual({
        code: "invalid_base",
        message: '"🧬" at position 3 is not A, C, G or T.',
        position: 3,
      });
      expect(refused(operation("")).code).toBe("empty_strand");
    },
  );

  it.each([
    ["2C3", "missing_base"],
    ["0A", "zero_count"],
    ["99999999999A", "limit_exceeded"],
    ["10000000AC", "limit_exceeded"],
  ])("will not expand %s", (runs, code) => {
    expect(refused(expand(runs)).code).toBe(code);
  });

  it("takes the longest run, and very many short ones", () => {
    expect(accepted(compress(accepted(expand("10000000A"))))).toBe("10000000A");
    expect(accepted(compress("AAC".repeat(5000)))).toBe("2AC".repeat(5000));
  });

  it("throws for an alphabet that does not exist", () => {
    expect(() => complement("A", { alphabet: "amino" })).toThrow('There is no alphabet "amino".');
  });

  it("undoes compress with expand, and a reverse complement with another", () => {
    const options = { alphabet: "iupac" };
    const property = fc.property(fc.oneof(strands("AAAC"), strands("ACGTRYSWKMBDHVNacgtn-")), (strand) => {
      expect(accepted(expand(accepted(compress(strand, options)), options))).toBe(strand);
      expect(accepted(reverseComplement(accepted(reverseComplement(strand, options)), options))).toBe(strand);
    });
    fc.assert(property, { seed: 1 });
  });

  it("keeps the complement module's two rules: no dictionary, and one complement", () => {
    const source = readFileSync(new URL("complement.ts", import.meta.url), "utf8");
    expect(source).not.toMatch(/\b(Weak)?Map\b|\bRecord<|\bObject\.|[{,]\s*"?[ACGT]"?\s*:/);
    expect(reverseComplement.toString()).toMatch(/\bcomplement\(/);
  });
});
