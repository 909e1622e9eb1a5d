import * as z from "zod/mini";
import { isCleanName } from "../../text/name.ts";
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

export const rpsEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  z.object({ type: z.literal("named"), player, name }),
  z.object({ type: z.literal("moved"), player, move }),
  z.object({
    type: z.literal("revealed"),
    moves: pair(move),
    winner: z.nullable(player),
    score: pair(count),
    names,
  }),
  z.object({ type: z.literal("match_won"), winner: player, score: pair(count), names }),
  z.object({ type: z.literal("agreed"), player }),
  z.object({ type: z.literal("habit_found"), habit }),
  z.object({ type: z.literal("ended"), player, score: pair(count), names }),
]);

export type RpsEvent = z.infer<typeof rpsEventSchema>;
