import type { ProgramSchemas } from "../pages/program-schemas.ts";
import { castle } from "./castle/schemas.ts";
import { complement } from "./complement/schemas.ts";
import { crud } from "./crud/schemas.ts";
import { quiz } from "./quiz/schemas.ts";
import { rps } from "./rps/schemas.ts";
import { stats } from "./stats/schemas.ts";

/** What each built-in program sends, by id. */
export const builtInSchemas: ReadonlyMap<string, ProgramSchemas> = new Map(
  Object.entries({ castle, complement, crud, quiz, rps, stats }),
);
