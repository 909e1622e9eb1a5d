import type { ProgramEntry } from "../engine/index.ts";
import { about as castle } from "./castle/entry.ts";
import { about as complement } from "./complement/entry.ts";
import { about as crud } from "./crud/entry.ts";
import { about as quiz } from "./quiz/entry.ts";
import { about as rps } from "./rps/entry.ts";
import { about as stats } from "./stats/entry.ts";

/** The programs that come with Parlor. Only an app's entry imports this list. */
export const builtInPrograms: readonly ProgramEntry[] = [
  { ...quiz, load: async () => (await import("./quiz/index.ts")).quiz },
  { ...castle, load: async () => (await import("./castle/index.ts")).castle },
  { ...rps, load: async () => (await import("./rps/index.ts")).rps },
  { ...complement, load: async () => (await import("./complement/index.ts")).complementDialogue },
  { ...stats, load: async () => (await import("./stats/index.ts")).statsDialogue },
  { ...crud, load: async () => (await import("./crud/index.ts")).crudDialogue },
];
