import { type Result, readHeader, resumeSession, type Session } from "../engine/index.ts";
import { loadProgram } from "./catalogue.ts";

/** Continues from a save of any listed program. */
export async function openSave(text: string): Promise<Result<{ session: Session; torn: boolean }>> {
  const header = readHeader(text);
  if (!header.ok) return header;

  const program = await loadProgram(header.value.program);
  return program.ok ? resumeSession(program.value, text) : program;
}
