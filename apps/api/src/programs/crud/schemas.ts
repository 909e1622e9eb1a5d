import type { CrudNarration, CrudView } from "@parlor/core/programs/crud";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

const pounds = z.string().describe("A weight in pounds, as an exact decimal");

const view = matching<CrudView>()(
  z.object({
    start: pounds.nullable(),
    days: z.int().nullable(),
  }),
);

const events = matching<EventData<CrudNarration>>()(
  z.object({
    welcomed: z.object({}),
    weighed: z.object({ start: pounds }),
    grown: z.object({ start: pounds, days: z.int(), pounds }),
  }),
);

export const crud: ProgramSchemas = { view, events };
