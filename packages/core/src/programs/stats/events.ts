import * as z from "zod/mini";
import { NUMBER_LIMITS } from "../../compute/decimal/limits.ts";

const value = z.string().check(z.regex(/^[1-9]\d*$/), z.maxLength(NUMBER_LIMITS.digits));
const figure = z.string().check(z.regex(/^\d+(\.\d+)?$/));

const summary = z.object({
  count: z.int(),
  min: value,
  max: value,
  mean: figure,
  median: figure,
  variance: figure,
  standardDeviation: figure,
  sampleStandardDeviation: z.nullable(figure),
  sorted: z.array(value),
});

export const statsEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  z.object({ type: z.literal("added"), value, count: z.int() }),
  z.object({ type: z.literal("ended"), summary: z.nullable(summary) }),
]);

export type StatsEvent = z.infer<typeof statsEventSchema>;
