import {
  type Failure,
  fail,
  type Program,
  RefusalError,
  type Registry,
  readHeader,
  refuse,
  unwrap,
} from "@parlor/core/engine";
import { quote } from "@parlor/core/text";
import { internalError } from "../http/problems.ts";

/** The program that a stored session's header names. */
export async function storedProgram(programs: Registry, header: string): Promise<Program> {
  const { program: name } = unwrap(readHeader(header), internalError);
  const program = await programs.find(name)?.load();
  if (program) return program;
  const message = `This game is kept, but the server was started without its program, ${quote(name)}. Whoever runs it must load that with --program FILE.`;
  refuse(fail("program_unavailable", message));
}

/** Pass this to `unwrap` for a stored header or turn. A session that its program cannot read is kept. */
export function unreadableSession({ message }: Failure): RefusalError {
  const detail = `This game is kept, but the server's version of its program cannot read it. ${message}`;
  return new RefusalError({ code: "program_unavailable", message: detail });
}
