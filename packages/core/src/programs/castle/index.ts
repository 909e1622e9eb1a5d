import {
  choiceOption,
  defineProgram,
  fileOption,
  integerOption,
  listOption,
  type Program,
} from "../../authoring.ts";
import { allows } from "./allows.ts";
import { offersIn } from "./choose.ts";
import { decide, quit, start } from "./decide.ts";
import { about, BUILT_IN_CASTLES } from "./entry.ts";
import { events } from "./events.ts";
import { WORLD_LIMITS } from "./limits.ts";
import { type CastleOptions, initial, retry, setupFrom, setupSchema } from "./setup.ts";
import { evolve } from "./state.ts";
import { type CastleNarration, describe, HELP } from "./texts.ts";
import { type CastleView, view } from "./view.ts";
import { FACES } from "./world/world.ts";

export { doorsInWords, type MapRoom } from "./map.ts";
export type { CastleNarration } from "./texts.ts";
export { type CastleView, endingNumber } from "./view.ts";

/** The castle adventure: explore a built-in castle, or one from a world file. */
export const castle: Program<CastleOptions, CastleView, CastleNarration> = defineProgram({
  ...about,
  version: 2,
  options: {
    castle: choiceOption(
      "The built-in castle to play, the first unless given",
      BUILT_IN_CASTLES.map(({ name }) => name),
    ),
    world: fileOption("A world file to play in place of a built-in castle", "application/yaml"),
    danger: integerOption("The percent chance of death on every move", { min: 0, max: FACES }),
    route: listOption("Exits and actions to walk before play, without dice", {
      max: WORLD_LIMITS.routeSteps,
    }),
  },
  events,
  setup: { schema: setupSchema, from: setupFrom },
  initial,
  start,
  decide,
  quit,
  evolve,
  allows,
  prompt(state) {
    const offers = offersIn(state);
    return {
      name: "room",
      kind: "choice",
      text: offers.some(({ way }) => way.isAction) ? "What now?" : "Where to?",
      choices: offers.map(({ value, number, label }) => ({ value, label, key: number })),
    };
  },
  help: HELP,
  view,
  progress: ({ title, name }) => `${title}: ${name}`,
  outcome: ({ result, room }) => result && { result, room },
  describe,
  retry,
  restartFrom: (setup) => ({ ...setup, route: undefined, triedDoors: undefined }),
});
