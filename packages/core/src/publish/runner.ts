// Plays a published game. Each request carries the whole save, so a runner can be stopped and replaced at any time.
import { type OptionsJsonSchema, optionsFromText, optionsJsonSchema } from "../engine/options.ts";
import type { Program } from "../engine/program.ts";
import { resumeSession } from "../engine/resume.ts";
import { emitHistory } from "../engine/seat.ts";
import { type Session, startSession } from "../engine/session.ts";
import type { Input } from "../engine/step.ts";
import type { Update } from "../engine/update.ts";
import { ok, type Result } from "../result.ts";

export type Request =
  | { type: "start"; seed: string | undefined; options: Record<string, string> }
  | { type: "restart"; save: string; seed: string | undefined }
  | { type: "resume" | "retry"; save: string }
  | { type: "send"; save: string; input: Input };

/** A game after a request. */
export interface Position {
  save: string;
  seed: string;
  /** Each seat's updates: the new turn after a `send`, and otherwise its whole history. */
  updates: Update[][];
  /** The seat that played the latest turn. */
  lastSeat: number;
  /** The label of the second chance on offer, if any. */
  retry: string | undefined;
}

/** The methods are all that crosses between a page and its game, so they take and give only JSON. */
export interface Runner {
  about(): Result<{ summary: string; options: OptionsJsonSchema }>;
  play(request: Request): Result<Position>;
}

export function createRunner(program: Program): Runner {
  let latest: Session | undefined;

  function sessionFor(request: Request): Result<Session> {
    if (request.type === "start") {
      const options = optionsFromText(optionsJsonSchema(program), request.options);
      return startSession(program, { seed: request.seed, options });
    }
    const resumed =
      latest?.save() === request.save ? ok({ session: latest }) : resumeSession(program, request.save);
    if (!resumed.ok) return resumed;
    const { session } = resumed.value;
    if (request.type === "restart") return ok(session.restart(request.seed));
    return ok(request.type === "retry" ? (session.retry?.start() ?? session) : session);
  }

  return {
    about: () => ok({ summary: program.summary, options: optionsJsonSchema(program) }),

    play(request) {
      const found = sessionFor(request);
      if (!found.ok) return found;
      const session = found.value;
      latest = session;

      const after = request.type === "send" ? session.turn : -1;
      const sent = request.type === "send" && session.send(request.input);
      if (sent && !sent.ok) return sent;

      const updates = Array.from({ length: session.seats }, (_, seat) => {
        const pages: Update[] = [];
        emitHistory(session, seat, after, (page) => pages.push(page));
        return pages;
      });
      return ok({
        save: session.save(),
        seed: session.seed,
        updates,
        lastSeat: session.inspect().seat ?? 0,
        retry: session.retry?.label,
      });
    },
  };
}
