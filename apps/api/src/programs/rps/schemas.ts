import {
  MOVES,
  OPPONENTS,
  RESPONSES,
  type RpsNarration,
  type RpsView,
  SITUATIONS,
} from "@parlor/core/programs/rps";
import * as z from "zod";
import { matching } from "../../http/matching.ts";
import type { EventData, ProgramSchemas } from "../../pages/program-schemas.ts";

function pair<Half extends z.ZodType>(half: Half): z.ZodTuple<[Half, Half], null> {
  return z.tuple([half, half]);
}

const player = z.literal([0, 1]);
const score = pair(z.int()).describe("Rounds won, player 1 first");
const matches = pair(z.int()).describe("Matches won");
const round = {
  moves: pair(z.enum(MOVES)),
  winner: player.nullable().describe("Null for a draw"),
  reason: z.string(),
};

const view = matching<RpsView>()(
  z.object({
    opponent: z.enum(OPPONENTS),
    bestOf: z.int(),
    names: pair(z.string()),
    player: player.describe("Whom this seat speaks for now"),
    ready: pair(z.boolean()).describe("Who has given what is being asked for"),
    score,
    draws: z.int(),
    matches,
    last: z.object(round).nullable().describe("The latest finished round"),
    matchWinner: player.nullable(),
  }),
);

const events = matching<EventData<RpsNarration>>()(
  z.object({
    welcomed: z.object({}),
    named: z.object({ player, name: z.string() }),
    moved: z.object({ player }),
    revealed: z.object({ ...round, score }),
    match_won: z.object({ winner: player, score }),
    agreed: z.object({ player }),
    habit_found: z.object({
      habit: z.object({
        after: z.enum(SITUATIONS),
        response: z.enum(RESPONSES),
        times: z.int(),
        of: z.int(),
      }),
    }),
    ended: z.object({ score, matches: matches.optional() }),
  }),
);

export const rps: ProgramSchemas = { view, events };
