import fc from "fast-check";
import { expect, it } from "vitest";
import { chunkSizes, convert } from "../../../../test/files.ts";
import { accepted } from "../../../../test/play.ts";
import { OPERATIONS } from "./operations.ts";
import { FULL_BYTES } from "./workspace.ts";

const bases = fc.string({ unit: fc.constantFrom(..."ACGT"), minLength: 1, maxLength: 90, size: "max" });

const RECORDS = {
  fasta: (strand) => `>r\n${strand.replace(/.{25}(?=.)/g, "$&\n")}\n`,
  fastq: (strand) => `@r\n${strand}\n+\n${strand.toLowerCase()}\n`,
  plain: (strand) => `${strand}\n`,
};

/** A first record whose result is about `size` bytes. */
function padding(format, operation, size) {
  if (format !== "plain") return RECORDS[format]("ATGTAA").replace("r", "r".repeat(size));
  const length = operation === "translate" ? 3 * size : size;
  return `${"AC".repeat(length).slice(0, length)}\n`;
}

const CASES = OPERATIONS.flatMap((operation) =>
  Object.keys(RECORDS)
    .filter(
      (format) =>
        format === "plain" || !["compress", "expand", format === "fastq" && "translate"].includes(operation),
    )
    .map((format) => [operation, format]),
);

it.each(CASES)(
  "%s gives the same %s wherever input chunks and output buffers end",
  async (operation, format) => {
    const textOf = async (input, sizes) =>
      accepted(await convert(input, { operation, eachLine: true }, sizes)).text;
    const property = fc.asyncProperty(
      fc.array(bases, { minLength: 3, maxLength: 8 }),
      fc.nat(60),
      chunkSizes,
      async (strands, room, sizes) => {
        const first = padding(format, operation, FULL_BYTES - room);
        const records = strands.map(RECORDS[format]);
        let alone = "";
        for (const record of records) alone += await textOf(record);

        const together = await textOf(first + records.join(""), [
          first.length - 50,
          ...Array(200).fill(sizes).flat(),
        ]);
        expect(together.slice(-alone.length - 1)).toBe(`\n${alone}`);
      },
    );
    await fc.assert(property, { seed: 31, numRuns: format === "plain" ? 4 : 15 });
  },
);

it("translates every gene of a file whose result is larger than a buffer", async () => {
  const { records, text } = accepted(
    await convert(`>g\n${"ATG".repeat(333)}\n`.repeat(4000), { operation: "translate" }),
  );
  expect([records, text === `>g\n${"M".repeat(333)}\n`.repeat(4000)]).toEqual([4000, true]);
});
