import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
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

export const events = {
  welcomed: {},
  added: { value, count: z.int() },
  ended: { summary: z.nullable(summary) },
};

export type StatsEvent = EventOf<typeof events>;
