import type { Extension } from "../catalog.ts";
import { castle } from "./castle/extension.ts";
import { complement } from "./complement/extension.ts";
import { crud } from "./crud/extension.ts";
import { quiz } from "./quiz/extension.ts";
import { rps } from "./rps/extension.ts";
import { stats } from "./stats/extension.ts";

/** What the built-in programs add to the terminal, by id. */
export const extensions: ReadonlyMap<string, Extension> = new Map(
  Object.entries({ quiz, castle, rps, complement, stats, crud }),
);
