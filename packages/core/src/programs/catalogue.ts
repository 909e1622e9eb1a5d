import type { Program } from "../engine/program.ts";
import { fail, ok, type Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";

export interface CatalogueEntry {
  id: string;
  kind: "game" | "calculator";
  title: string;
  summary: string;
  /** Lazy, so that a page or a command pays only for the program that it runs. */
  load(): Promise<Program>;
}

/** Every program. Listing one here puts it in all three front ends, and through the conformance suite. */
export const catalogue: readonly CatalogueEntry[] = [
  {
    id: "quiz",
    kind: "game",
    title: "DNA quiz",
    summary: "Complement, reverse, compress and expand strands. Ten points win.",
    load: async () => (await import("./quiz/index.ts")).quiz,
  },
  {
    id: "castle",
    kind: "game",
    title: "Castle adventure",
    summary: "Collect the back taxes of a haunted castle, or play one that you wrote.",
    load: async () => (await import("./castle/index.ts")).castle,
  },
  {
    id: "rps",
    kind: "game",
    title: "Paper, rock, scissors",
    summary: "Play a friend, near or far, or a computer that learns your habits.",
    load: async () => (await import("./rps/index.ts")).rps,
  },
  {
    id: "complement",
    kind: "calculator",
    title: "DNA complement",
    summary: "The complement and reverse complement of a strand.",
    load: async () => (await import("./complement/index.ts")).complementDialogue,
  },
  {
    id: "stats",
    kind: "calculator",
    title: "List statistics",
    summary: "Sort some numbers, and get their exact mean and standard deviation.",
    load: async () => (await import("./stats/index.ts")).statsDialogue,
  },
  {
    id: "crud",
    kind: "calculator",
    title: "Green crud growth",
    summary: "It doubles every fifth day. See what it weighs, to the last digit.",
    load: async () => (await import("./crud/index.ts")).crudDialogue,
  },
];

export async function loadProgram(id: string): Promise<Result<Program>> {
  const entry = catalogue.find((candidate) => candidate.id === id);
  if (entry) return ok(await entry.load());

  const ids = catalogue.map((candidate) => candidate.id);
  return fail("unknown_program", `There is no program ${quote(id)}. Choose ${listed(ids, "or")}.`);
}
