import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { chunkSizes, convert, damaged } from "../../../../test/files.ts";
import { accepted, refused } from "../../../../test/play.ts";
import { seededRandom } from "../../../engine/random.ts";
import { complement, reverse, reverseComplement } from "../index.ts";
import { OPERATIONS } from "./index.ts";

const PLAIN = { complement, reverse, revcomp: reverseComplement };
const LETTERS = "ACGTacgtRYSWKMBDHVNn-";

// The format is told from the first 64 KiB, which are read as one. Chunks matter only after them.
const OPENING = { ">": `>${"x".repeat(65_533)}\n`, "@": `@${"x".repeat(65_529)}\n\n+\n\n` };

const operations = fc.constantFrom(...Object.keys(PLAIN));
const strands = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 1, maxLength: 70, size: "max" });
const plainly = (operation, strand) => accepted(PLAIN[operation](strand, { alphabet: "iupac" }));
const wrap = (text, width) => `${text.match(new RegExp(`.{1,${width}}`, "g")).join("\n")}\n`;
const qualitiesOf = (strand) => Array.from(strand, (_, at) => "@+!~I>"[(at + strand.length) % 6]).join("");

function randomStrand(length) {
  const dice = seededRandom("strand")();
  const stretch = Array.from({ length: 10_007 }, () => LETTERS[dice(0, LETTERS.length - 1)]).join("");
  return stretch.repeat(Math.ceil(length / stretch.length)).slice(0, length);
}

it("the committed kernel is what its source compiles to", () => {
  const build = fileURLToPath(new URL("../../../../kernel/build.mjs", import.meta.url));
  expect(() => execFileSync(process.execPath, [build, "--check"], { stdio: "pipe" })).not.toThrow();
});

describe.each(["SIMD", "scalar"])("the %s kernel agrees with the plain functions", (kernel) => {
  let convert: (...args) => Promise<unknown>;
  beforeAll(async () => {
    // The kernel is chosen once, so each suite needs its own copy of the reader.
    vi.resetModules();
    if (kernel === "scalar") vi.spyOn(WebAssembly, "compile").mockRejectedValue(new Error("No SIMD"));
    ({ convert } = await import("../../../../test/files.ts"));
    return vi.restoreAllMocks;
  });

  async function expectAtEveryCut(mark, operation, input, output) {
    const opening = OPENING[mark];
    for (let cut = 1; cut <= input.length; cut++) {
      const { text } = accepted(await convert(opening + input, { operation }, [opening.length, cut, 1e6]));
      expect(text.slice(opening.length), `cut at ${cut}`).toBe(output);
    }
  }

  const records = fc.array(fc.tuple(strands, fc.integer({ min: 1, max: 100 })), {
    minLength: 1,
    maxLength: 3,
  });
  const ends = fc.constantFrom("\n", "\r\n", "\r");

  it("on FASTA, cut at every byte", async () => {
    const property = fc.asyncProperty(operations, records, ends, (operation, given, end) => {
      const write = (change) => given.map(([strand, width]) => `>r\n${wrap(change(strand), width)}`).join("");
      const output = write((strand) => plainly(operation, strand));
      return expectAtEveryCut(">", operation, write(String).replaceAll("\n", end), output);
    });
    await fc.assert(property, { seed: 4, numRuns: 12 });
  });

  it("on FASTQ, cut at every byte", async () => {
    const property = fc.asyncProperty(operations, records, ends, (operation, given, end) => {
      const input = given.map(
        ([strand, width]) => `@r\n${wrap(strand, width)}+\n${wrap(qualitiesOf(strand), width)}`,
      );
      const output = given.map(([strand]) => {
        const qualities = [...qualitiesOf(strand)];
        if (operation !== "complement") qualities.reverse();
        return `@r\n${plainly(operation, strand)}\n+\n${qualities.join("")}\n`;
      });
      return expectAtEveryCut("@", operation, input.join("").replaceAll("\n", end), output.join(""));
    });
    await fc.assert(property, { seed: 5, numRuns: 10 });
  });

  it("on long FASTA records, where a stray letter is still placed exactly", async () => {
    const shapes = fc.tuple(
      fc.integer({ min: 3000, max: 90_000 }),
      fc.integer({ min: 5, max: 130 }),
      fc.nat(),
    );
    const property = fc.asyncProperty(operations, shapes, async (operation, [length, width, place]) => {
      const strand = randomStrand(length);
      const lines = wrap(strand, width).split("\n");
      const sizes = [1000 + (place % 50_000)];
      const line = 1 + (place % (lines.length - 3));
      const column = place % width;
      const edited = (letter) =>
        `>r\n${lines.with(line, lines[line].slice(0, column) + letter + lines[line].slice(column + 1)).join("\n")}`;

      const kept = lines[line][column];
      for (const letter of [kept, `${kept} `, `\n${kept}`]) {
        const { text } = accepted(await convert(edited(letter), { operation }, sizes));
        expect(text === `>r\n${wrap(plainly(operation, strand), width)}`).toBe(true);
      }
      expect(refused(await convert(edited("!"), { operation }, sizes))).toMatchObject({
        line: line + 2,
        position: column + 1,
      });
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });

  it.each(Object.keys(PLAIN))("on records larger than any buffer, for %s", async (operation) => {
    const strand = randomStrand(2_300_001);
    const result = plainly(operation, strand);
    const qualities = "I".repeat(strand.length);
    for (const write of [
      (bases) => `>a\n${wrap(bases, 61)}>b\n${bases}\n`,
      (bases) => `@a\n${bases}\n+\n${qualities}\n`,
      (bases) => `${bases}\n`,
    ]) {
      const { text } = accepted(
        await convert(write(strand), { operation, alphabet: "iupac" }, [70_001, 3e6]),
      );
      expect(text === write(result)).toBe(true);
    }
  });

  it("on every byte, at every place in a step", async () => {
    for (let byte = 0; byte < 256; byte++) {
      const letter = String.fromCharCode(byte);
      if ("\n\r".includes(letter)) continue;

      const strand = `${"A".repeat(1 + (byte % 11))}${letter}${"C".repeat(9)}`;
      const paired = complement(strand, { alphabet: "iupac" });
      const read = (bases, qualities) => Buffer.from(`@r\n${bases}\n+\n${qualities}\n`, "latin1");
      // The first record is read line by line, and later ones whole.
      for (const before of [Buffer.alloc(0), read("A", "I")]) {
        const after = (record) => convert(Buffer.concat([before, record]), { operation: "complement" });
        const asBase = await after(read(strand, "I".repeat(strand.length)));
        expect(asBase.value?.text.split("\n").at(-4), `byte ${byte}`).toBe(paired.value);
        const asQuality = await after(read("A".repeat(strand.length), strand));
        expect(asQuality.ok, `byte ${byte}`).toBe(letter >= "!" && letter <= "~");
      }
    }
  });
});

describe("damaged sequence files", () => {
  const samples = [
    ">a b\nACGTN\nacg\n>c\nTT\n",
    "@a\nACGT\n+\n@III\n@b\nAC\nGT\n+b\nII\n+I\n",
    "1 acgt\n5 gg\n",
    "2A3C\nGT\n",
  ];
  const files = damaged(samples, ["\n", "\r", ">", "@", "+", " ", "A", "0", "", "é", "\ufeff"]);

  it("give a result or a clear error, the same however they are cut", async () => {
    const property = fc.asyncProperty(
      files,
      fc.constantFrom(...OPERATIONS),
      chunkSizes,
      async (file, operation, sizes) => {
        const result = await convert(file, { operation });
        if (!result.ok)
          expect(`${result.error.code} ${result.error.message}`).toMatch(/^[a-z_]+ \P{Cc}+[.?]$/u);
        expect(
          await convert(
            file,
            { operation },
            sizes.map((size) => 1 + (size % 9)),
          ),
        ).toEqual(result);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
