import type { StatsNarration, StatsView } from "@parlor/core/programs/stats";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

const value = z.string().describe("A whole number, to the last digit");

const view = matching<StatsView>()(
  z.object({
    count: z.int(),
    latest: z.array(value).describe("The last few, in the order given"),
  }),
);

const events = matching<EventData<StatsNarration>>()(
  z.object({
    welcomed: z.object({}),
    added: z.object({ value, count: z.int() }),
    ended: z.object({}),
  }),
);

export const stats: ProgramSchemas = { view, events };
