import * as z from "zod/mini";
import { defineProgram, fileOption, integerOption, ok, type Program } from "../../authoring.ts";
import { BUILT_IN_WORLD } from "./built-in.ts";
import { doorsOf } from "./choose.ts";
import { decide, quit, start } from "./decide.ts";
import { about } from "./entry.ts";
import { events } from "./events.ts";
import { allows, evolve, initial } from "./state.ts";
import { type CastleNarration, describe, HELP } from "./texts.ts";
import { type CastleView, view } from "./view.ts";
import { parseWorld } from "./world/read.ts";
import { FACES, worldSchema } from "./world/world.ts";

export type { CastleNarration } from "./texts.ts";
export type { CastleView } from "./view.ts";

interface CastleOptions {
  world?: string | undefined;
  danger?: number | undefined;
}

/** The castle adventure: explore the built-in castle, or one from a world file. */
export const castle: Program<CastleOptions, CastleView, CastleNarration> = defineProgram({
  ...about,
  options: {
    world: fileOption("A world file to play in place of the built-in castle", "application/yaml"),
    danger: integerOption("The percent chance of death on every move", { min: 0, max: FACES }),
  },
  events,
  setup: {
    schema: z.object({
      world: worldSchema,
      danger: z.optional(z.int().check(z.minimum(0), z.maximum(FACES))),
    }),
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
  progress: ({ title, name }) => `${title}: ${name}`,
  outcome: ({ result, room }) => result && { result, room },
  describe,
});
