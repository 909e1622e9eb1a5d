import { ok, type Result } from "../result.ts";
import { presentTurn } from "./present.ts";
import type { Program } from "./program.ts";
import { readSave } from "./read-save.ts";
import { advance, blankSnapshot } from "./snapshot.ts";
import type { Update } from "./update.ts";

export interface ReplayedTurn {
  /** What was typed. Null where a watcher would not have seen it: a secret, or another seat's input. */
  input: string | null;
  update: Update;
}

/** A save's turns as seat 0 saw them, one update each. */
export function replaySave(program: Program, text: string): Result<ReplayedTurn[]> {
  const loaded = readSave(program, text);
  if (!loaded.ok) return loaded;

  const { seed, setup } = loaded.value.snapshot.origin;
  let snapshot = blankSnapshot(program, seed, setup);

  return ok(
    loaded.value.turns.map((turn) => {
      const isShown = turn.seat === 0 && !program.prompt(snapshot.state, 0)?.secret;
      snapshot = advance(snapshot, turn);
      return { input: isShown ? turn.input : null, update: presentTurn(snapshot, 0, turn) };
    }),
  );
}
