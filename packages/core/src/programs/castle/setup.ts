// What a game starts from: a world, and perhaps a route already walked through it.

import * as z from "zod/mini";
import { fail, ok, overLimit, quote, type Result } from "../../authoring.ts";
import { builtInWorld } from "./built-in/index.ts";
import { choose, findWay } from "./choose.ts";
import { arrive, take } from "./decide.ts";
import type { CastleName } from "./entry.ts";
import { WORLD_LIMITS } from "./limits.ts";
import { blankState, type CastleSetup, type CastleState, evolve, exitAt } from "./state.ts";
import { parseWorld } from "./world/read.ts";
import { FACES, worldSchema } from "./world/world.ts";

export interface CastleOptions {
  castle?: CastleName | undefined;
  world?: string | undefined;
  danger?: number | undefined;
  route?: string[] | undefined;
}

export const setupSchema = z
  .object({
    world: worldSchema,
    danger: z.optional(z.int().check(z.minimum(0), z.maximum(FACES))),
    custom: z.optional(z.boolean()),
    route: z.optional(z.array(z.string()).check(z.minLength(1), z.maxLength(WORLD_LIMITS.routeSteps))),
    triedDoors: z.optional(z.array(z.object({ room: z.string(), door: z.string() }))),
  })
  .check(
    z.refine(
      (setup) =>
        (setup.triedDoors ?? []).every((door) => exitAt(setup, door)) &&
        (!setup.route || walk(setup, setup.route).ok),
      {
        when: ({ issues }) => issues.length === 0,
      },
    ),
  );

export function setupFrom({ castle, world: text, danger, route = [] }: CastleOptions): Result<CastleSetup> {
  if (castle !== undefined && text !== undefined) {
    return fail("invalid_options", "The options castle and world each name a castle. Give only one.");
  }
  const world = parseWorld(text ?? builtInWorld(castle));
  if (!world.ok) return world;

  const setup = { world: world.value, danger, custom: text === undefined ? undefined : true };
  if (route.length === 0) return ok(setup);

  // The save stores ids, because a later release might match typed names differently.
  const walked = walk(setup, route);
  if (!walked.ok) return walked;
  const ids = idsOn(walked.value);
  return ids
    ? ok({ ...setup, route: ids })
    : overLimit("The ids on this route are together longer than a world may be.");
}

export function initial(setup: CastleSetup): CastleState {
  const walked = setup.route && walk(setup, setup.route);
  return walked?.ok ? walked.value : blankState(setup);
}

/** After a death or a doom, offers the same castle from the room where the fatal choice was made. */
export function retry(state: CastleState): { label: string; setup: CastleSetup } | null {
  const { world, danger, custom, result, moves } = state;
  const ids = (result === "death" || result === "doom") && moves > 0 && idsOn(state);
  if (!ids) return null;

  const route = ids.length > 0 ? ids : undefined;
  const triedDoors = state.triedExits.length > 0 ? [...state.triedExits] : undefined;
  return { label: "Try again from the last room", setup: { world, danger, custom, route, triedDoors } };
}

function idsOn({ trail }: CastleState): string[] | undefined {
  const ids = trail?.map(({ id }) => id);
  return ids && ids.reduce((length, id) => length + id.length, 0) <= WORLD_LIMITS.bytes ? ids : undefined;
}

/** Makes each choice as a player would, but with no dice. */
function walk(setup: CastleSetup, route: readonly string[]): Result<CastleState> {
  let state = blankState(setup);
  state = arrive(state, state.room).reduce(evolve, state);

  for (const [index, step] of route.entries()) {
    const refuse = (reason: string): Result<never> =>
      fail("invalid_options", `Step ${index + 1} of the route, ${quote(step)}, ${reason}`);

    // A route holds ids, which come before names here.
    const way = findWay(state, step.trim());
    const chosen = way ? ok(way) : choose(state, step.trim());
    if (!chosen.ok) return refuse(`cannot be taken from ${quote(state.room)}. ${chosen.error.message}`);
    if (typeof chosen.value === "string") return refuse("is a command, and not an exit or an action.");

    const events = take(state, chosen.value);
    if (events[0]?.type === "barred") return refuse("is locked at that point.");
    state = events.reduce(evolve, state);
    if (state.result) return refuse("ends the game. Stop the route before it.");
  }
  return ok(state);
}
