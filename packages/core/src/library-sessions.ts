// The library's session functions. They wrap a caller's own program in the guard.

import type { Narration, Program, Result, Session } from "./engine/index.ts";
import * as engine from "./engine/index.ts";
import { guard } from "./outside/guard.ts";
import { castle } from "./programs/castle/index.ts";
import { complementDialogue } from "./programs/complement/index.ts";
import { crudDialogue } from "./programs/crud/index.ts";
import { quiz } from "./programs/quiz/index.ts";
import { rps } from "./programs/rps/index.ts";
import { statsDialogue } from "./programs/stats/index.ts";

/**
 * Starts a program. The same seed, options and inputs always give the same updates.
 *
 * @example
 * const started = startSession(rps, { seed: "demo", options: { opponent: "local" } });
 * if (started.ok) started.value.send({ seat: 0, text: "r" });
 */
export function startSession<Options, View, TNarration extends Narration>(
  program: Program<Options, View, TNarration>,
  start: { seed?: string | undefined; options?: Partial<NoInfer<Options>> } = {},
): Result<Session<View, TNarration>> {
  return engine.startSession(guardedIfOutside(program), start);
}

/**
 * Continues from a save file's text. `torn` says that a half-written last line was left out.
 *
 * @example
 * const resumed = resumeSession(quiz, session.save());
 */
export function resumeSession<View, TNarration extends Narration>(
  program: Program<unknown, View, TNarration>,
  save: string,
): Result<{ session: Session<View, TNarration>; torn: boolean }> {
  return engine.resumeSession(guardedIfOutside(program), save);
}

function guardedIfOutside<Options, View, TNarration extends Narration>(
  program: Program<Options, View, TNarration>,
): Program<Options, View, TNarration> {
  const builtIn: Program[] = [castle, complementDialogue, crudDialogue, quiz, rps, statsDialogue];
  return builtIn.includes(program) ? program : guard(program);
}
