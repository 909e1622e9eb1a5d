import * as z from "zod/mini";
import { defineProgram, fileOption, integerOption, ok, type Program } from "../../engine/index.ts";
import { BUILT_IN_WORLD } from "./built-in.ts";
import { doorsOf } from "./choose.ts";
import { decide, quit, start } from "./decide.ts";
import { type CastleEvent, castleEventSchema } from "./events.ts";
import { allows, type CastleSetup, type CastleState, evolve, initial } from "./state.ts";
import { describe, HELP } from "./texts.ts";
import { type CastleView, view } from "./view.ts";
import { parseWorld } from "./world/read.ts";
import { FACES, worldSchema } from "./world/world.ts";

export type { CastleView } from "./view.ts";

interface CastleOptions {
  world?: string | undefined;
  danger?: number | undefined;
}

const danger = z.optional(integerOption("The percent chance of death on every move", 0, FACES));

/** The castle adventure: explore the built-in castle, or one from a world file. */
export const castle: Program<CastleOptions, CastleView> = defineProgram<
  CastleOptions,
  CastleState,
  CastleEvent,
  CastleView,
  CastleSetup
>({
  id: "castle",
  version: 1,
  options: z.object({
    world: z.optional(fileOption("A world file to play in place of the built-in castle", "application/yaml")),
    danger,
  }),
  events: castleEventSchema,
  setup: {
    schema: z.object({ world: worldSchema, danger }),
    from(options) {
      const world = parseWorld(options.world ?? BUILT_IN_WORLD);
      return world.ok ? ok({ world: world.value, danger: options.danger }) : world;
    },
  },
  initial,
  start,
  decide,
  quit,
  evolve,
  allows,
  prompt: (state) => ({
    name: "room",
    kind: "choice",
    text: "Where to?",
    choices: doorsOf(state).map(({ exit, number, name }) => ({ value: exit.to, label: name, key: number })),
  }),
  help: HELP,
  view,
  outcome: ({ result, room }) => result && { result, room },
  describe,
});
