import { ALPHABETS } from "@parlor/core/compute/dna";
import { OPERATIONS } from "@parlor/core/compute/dna/reader";
import { parseDelimiter, parseLines } from "@parlor/core/compute/stats/reader";
import type { Result } from "@parlor/core/result";
import * as z from "zod";

const notes = z.array(z.string()).optional().describe("For people: what was counted, skipped or assumed");
const numeric = z.union([z.string(), z.number()]);
const flag = (description: string): z.ZodOptional<z.ZodBoolean> =>
  z.boolean().optional().describe(description);

const MAX_MISSING = 100;

/** Validates an option with core's parser, so that a bad value gets 400 rather than 422. */
function parsedBy(parse: (text: string) => Result<unknown>): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .superRefine((text, context) => {
      const parsed = parse(text);
      if (!parsed.ok) context.addIssue(parsed.error.message);
    })
    .optional();
}

export const dnaRequestSchema = z
  .strictObject({
    operation: z.enum(OPERATIONS),
    sequence: z.string().describe("One strand a line, or FASTA or FASTQ"),
    alphabet: z
      .enum(ALPHABETS)
      .optional()
      .describe("By default iupac for FASTA, FASTQ and translate, and otherwise acgt"),
    join: flag("Read lines with no header as one strand"),
    eachLine: flag("Read each line as a strand, even if the lines look wrapped"),
    template: flag(
      "Transcribe the template strand, not the coding strand. Bare letters run from 3′, and FASTA from 5′",
    ),
    fromStart: flag("Translate from the first AUG up to its stop, not from the first base"),
  })
  .meta({ example: { operation: "revcomp", sequence: "ACTG" } });

export const dnaReplySchema = z.object({ result: z.string(), notes });

export const statsRequestSchema = z
  .strictObject({
    text: z.string().describe("Numbers: one a line, all on one line, or a table"),
    column: numeric.optional().describe("A table's column, by its name or its number from 1"),
    header: flag("Whether there is a header, whatever the first row looks like"),
    lines: parsedBy(parseLines).describe('Where the data are, as in "2-31", "5-", "-31" or "2-3,5-6"'),
    missing: z
      .union([numeric, z.array(numeric).max(MAX_MISSING)])
      .optional()
      .describe("A value to skip as missing, or a list of them"),
    asIs: flag("Take every ambiguous row and value as data"),
    skipText: flag("Skip and count cells that are not numbers"),
    delimiter: parsedBy(parseDelimiter).describe(
      'What separates cells: "tab", "space", or a mark such as ";"',
    ),
    join: flag("Read every number on every line as one list"),
    decimalComma: flag("Read 1,5 as 1.5, and 1.250 as 1250"),
    decimalPoint: flag("Read 1.250 as 1.25, even among semicolons"),
    thousands: flag("Read 1,250 as 1250"),
    sorted: flag("Also give every value, in ascending order"),
  })
  .refine(({ decimalComma, decimalPoint }) => !(decimalComma && decimalPoint), {
    path: ["decimalPoint"],
    message: "it cannot go with decimalComma",
  })
  .meta({ example: { text: "2 4 4 4 5 5 7 9" } });

export const summarySchema = z
  .object({
    count: z.int(),
    min: z.string(),
    max: z.string(),
    mean: z.string(),
    median: z.string(),
    variance: z.string().describe("Of the population: divided by N"),
    standardDeviation: z.string().describe("Of the population: divided by N"),
    sampleStandardDeviation: z.string().nullable().describe("Divided by N − 1, and so null for one value"),
    sorted: z.array(z.string()).optional(),
    notes,
  })
  .meta({ id: "Summary" });

export const crudRequestSchema = z
  .strictObject({
    pounds: numeric.describe("The starting weight. As text, it keeps digits that a JSON number would lose"),
    days: numeric.describe("A whole number from 0"),
  })
  .meta({ example: { pounds: "10", days: 14 } });

export const crudReplySchema = z.object({ pounds: z.string().describe("A decimal, with every digit") });
