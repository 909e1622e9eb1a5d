// The rules for locks and items, which the game and the checker share.

import {
  type Action,
  actionsOf,
  type Exit,
  exitsOf,
  needsOf,
  type Prose,
  type Room,
  roomOf,
  variantsOf,
  type World,
} from "./world.ts";

/** A bit set of items, by index in the world's list, so that the checker can keep a million sets. */
export type ItemSet = number;

export interface Holdings {
  held: ItemSet;
  spent: ItemSet;
}

export const NO_HOLDINGS: Holdings = { held: 0, spent: 0 };

/** An exit or an action. An action is modelled as a hidden exit to its own room. `Target` is how a room is named. */
export interface Way<Target = string> {
  /** What a route calls it: an exit's `to`, or an action's id. */
  id: string;
  isAction: boolean;
  to: Target;
  otherwise: Target | undefined;
  isHidden: boolean;
  needs: ItemSet;
  spends: ItemSet;
  gives: ItemSet;
  source: Exit | Action;
}

export function itemSet(world: World, ids: readonly string[] = []): ItemSet {
  return ids.reduce((set, id) => set | (1 << world.items.findIndex((item) => item.id === id)), 0);
}

export function itemsIn(world: World, set: ItemSet): string[] {
  return world.items.filter((_, index) => set & (1 << index)).map(({ id }) => id);
}

/** A room's exits, and then its actions. */
export function waysFrom(world: World, room: Room): Way[] {
  return [...exitsOf(room), ...actionsOf(room)].map((source) => wayOf(world, room, source));
}

export function wayOf(world: World, room: Room, source: Exit | Action): Way {
  const exit = "to" in source ? source : undefined;
  return {
    id: "to" in source ? source.to : source.id,
    isAction: !exit,
    to: exit?.to ?? room.id,
    otherwise: exit?.otherwise,
    isHidden: !exit || exit.hidden === true,
    needs: source.needs || source.spends ? itemSet(world, needsOf(source)) : 0,
    spends: itemSet(world, source.spends),
    gives: itemSet(world, source.gives),
    source,
  };
}

/** What a player is offered: the way's own label, or else the name of its room. */
export function labelOf(world: World, { source, to }: Way): string {
  return source.label ?? roomOf(world, to).name;
}

export function isOpen({ needs }: Way<unknown>, held: ItemSet): boolean {
  return (held & needs) === needs;
}

export function isShown(way: Way, held: ItemSet): boolean {
  return !way.isHidden || isOpen(way, held);
}

/** The room that a way leads to with these items, or undefined if it is locked. */
export function destination<Target>(way: Way<Target>, held: ItemSet): Target | undefined {
  return isOpen(way, held) ? way.to : way.otherwise;
}

/** The holdings after a way is taken. A move that goes to its `otherwise` spends and gives nothing. */
export function afterTaking(way: Way<unknown>, holdings: Holdings): Holdings {
  const { held, spent } = holdings;
  if (!isOpen(way, held)) return holdings;
  return afterGaining(way.gives, { held: held & ~way.spends, spent: spent | way.spends });
}

/** An item is gained once: one that was spent never comes back. */
export function afterGaining(items: ItemSet, { held, spent }: Holdings): Holdings {
  return { held: held | (items & ~spent), spent };
}

/** What a room says on this visit. */
export function proseOf(room: Room, again: boolean): Prose {
  return again ? (room.again ?? room.text) : room.text;
}

/** Returns a function from the items held to the index of the first variant that matches. */
export function variantPicker(world: World, prose: Prose): (held: ItemSet) => number {
  const conditions = variantsOf(prose)
    .slice(0, -1)
    .map((variant) => ({ all: itemSet(world, variant.if), none: itemSet(world, variant.unless) }));

  return (held) => {
    const index = conditions.findIndex(({ all, none }) => (held & all) === all && (held & none) === 0);
    return index < 0 ? conditions.length : index;
  };
}
