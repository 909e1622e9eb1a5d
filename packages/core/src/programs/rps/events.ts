import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import { isCleanName } from "../../authoring.ts";
import { RESPONSES, SITUATIONS } from "./habits.ts";
import { MOVES } from "./moves.ts";

function pair<Half extends z.ZodMiniType>(half: Half): z.ZodMiniReadonly<z.ZodMiniTuple<[Half, Half], null>> {
  return z.readonly(z.tuple([half, half]));
}

const player = z.literal([0, 1]);
const move = z.enum(MOVES);
const count = z.int().check(z.minimum(0));
const name = z.string().check(z.refine(isCleanName));
const habit = z.object({ after: z.enum(SITUATIONS), response: z.enum(RESPONSES), times: count, of: count });

/** The names that remote players gave. Other players have none to store. */
const names = z.optional(pair(name));

export const events = {
  welcomed: {},
  named: { player, name },
  moved: { player, move },
  revealed: {
    moves: pair(move),
    winner: z.nullable(player),
    score: pair(count),
    names,
  },
  match_won: { winner: player, score: pair(count), names },
  agreed: { player },
  habit_found: { habit },
  // `matches` is there once a match has been won.
  ended: { player, score: pair(count), names, matches: z.optional(pair(count)) },
};

export type RpsEvent = EventOf<typeof events>;
