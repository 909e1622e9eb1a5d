// The work on sessions that may be slow, and so runs in a child process.

import { catchRefusal, type Registry, type Result, readOrigin, unwrap } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { type NewSessionTurn, playFirstTurn } from "./first-turn.ts";
import { storedProgram, unreadableSession } from "./stored-program.ts";

export type SessionJobs = {
  open(request: SessionRequest, token: string): Promise<Result<NewSessionTurn>>;
  /** The setup comes as JSON, which is quicker to read than a structured clone. */
  checkHeader(header: string): Promise<Result<{ program: string; seed: string; setup: string }>>;
};

export function sessionJobs(programs: Promise<Registry>): SessionJobs {
  return {
    open: async (request, token) =>
      playFirstTurn(unwrap(await (await programs).load(request.program)), request, token),
    checkHeader: (header) =>
      catchRefusal(async () => {
        const program = await storedProgram(await programs, header);
        const { seed, setup } = unwrap(readOrigin(program, header), unreadableSession).origin;
        return { program: program.id, seed, setup: JSON.stringify(setup) };
      }),
  };
}
