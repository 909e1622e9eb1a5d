import type { ComplementNarration, ComplementView } from "@parlor/core/programs/complement";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

const complemented = z.object({ strand: z.string(), complement: z.string(), reverseComplement: z.string() });

const view = matching<ComplementView>()(
  z.object({
    latest: complemented.nullable(),
  }),
);

const events = matching<EventData<ComplementNarration>>()(
  z.object({
    welcomed: z.object({}),
    complemented,
  }),
);

export const complement: ProgramSchemas = { view, events };
