import { ok, type Result } from "../result.ts";
import type { Program } from "./program.ts";
import { readHeader, readSave } from "./read-save.ts";
import type { Registry } from "./registry.ts";
import { createSession, type Session } from "./session.ts";
import type { Narration } from "./update.ts";

export const TORN_NOTE = "The save's last line was cut short, so that turn is left out.";

export interface Resumed<View = unknown, TNarration extends Narration = Narration> {
  session: Session<View, TNarration>;
  /** A half-written last line was left out. */
  torn: boolean;
}

/** Continues from a save file's text. */
export function resumeSession<View, TNarration extends Narration>(
  program: Program<unknown, View, TNarration>,
  save: string,
): Result<Resumed<View, TNarration>> {
  const loaded = readSave(program, save);
  if (!loaded.ok) return loaded;

  const { snapshot, turns, torn } = loaded.value;
  return ok({ session: createSession<View, TNarration>(snapshot, turns), torn });
}

/** Continues from a save of any of these programs. */
export async function openSave(programs: Registry, text: string): Promise<Result<Resumed>> {
  const header = readHeader(text);
  if (!header.ok) return header;

  const program = await programs.load(header.value.program);
  return program.ok ? resumeSession(program.value, text) : program;
}
