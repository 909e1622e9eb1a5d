import { fail, ok, type Result } from "../result.ts";
import { quote } from "../text/printable.ts";
import { listed } from "../text/wording.ts";
import type { About, Program } from "./program.ts";

export interface ProgramEntry extends About {
  /** Lazy, so that a page or a command pays only for the program that it runs. */
  load(): Promise<Program>;
}

/** The programs that an app offers. Only these can be run: a save or a request cannot name other code. */
export interface Registry {
  entries: readonly ProgramEntry[];
  find(id: string): ProgramEntry | undefined;
  load(id: string): Promise<Result<Program>>;
}

export function createRegistry(entries: readonly ProgramEntry[]): Registry {
  const find = (id: string): ProgramEntry | undefined => entries.find((entry) => entry.id === id);

  return {
    entries,
    find,
    async load(id) {
      const entry = find(id);
      if (entry) return ok(await entry.load());

      const ids = entries.map((known) => known.id);
      return fail("unknown_program", `There is no program ${quote(id)}. Choose ${listed(ids, "or")}.`);
    },
  };
}
