import { type LocatedProblem, warning } from "../world/problems.ts";
import { afterTaking, type ItemSet, isOpen, variantPicker } from "../world/rules.ts";
import { type Prose, variantsOf } from "../world/world.ts";
import type { Edge, RoomNode, Search, SearchState } from "./search.ts";
import type { Subject } from "./subject.ts";

/** Call it only if every room was reached. Otherwise it would repeat those errors. */
export function unreadWarnings(subject: Subject, searched: Search): LocatedProblem[] {
  return searched.nodes.flatMap((node) => [
    ...unreadProse(subject, searched, node),
    ...node.ways.flatMap((way) => (way.needs ? unusedLockWarnings(subject, node, way) : [])),
  ]);
}

function unusedLockWarnings(
  { at, itemsInWords }: Subject,
  { states }: RoomNode,
  way: Edge,
): LocatedProblem[] {
  const isEver = (open: boolean): boolean => states.some(({ held }) => isOpen(way, held) === open);
  const items = itemsInWords(way.needs);
  if (!isEver(true)) {
    const message = `Nobody can bring ${items} here, so this ${way.isAction ? "action is never offered" : "exit never opens"}.`;
    return [warning("never_open", at(way.source), `${message} Change what it needs, or remove it.`)];
  }
  if (!("locked" in way.source && way.source.locked) || isEver(false)) return [];

  const message = `Everyone here already has ${items}, so nobody reads this. Remove it, or move the item.`;
  return [warning("unread_text", at(way.source, "locked"), message)];
}

function unreadProse(
  { world, at, quotedLabelOf }: Subject,
  searched: Search,
  node: RoomNode,
): LocatedProblem[] {
  const { room } = node;

  function unread(
    key: "text" | "again",
    prose: Prose,
    readers: Iterable<ItemSet>,
    when: string,
  ): LocatedProblem[] {
    const variants = variantsOf(prose);
    const pick = variantPicker(world, prose);
    const read = new Set<number>();
    for (const held of readers) if (read.add(pick(held)).size === variants.length) return [];

    if (read.size === 0) {
      const message = `Nobody can come to ${quotedLabelOf(room)} twice, so nobody reads this. Remove it, or add a way back.`;
      return [warning("unread_text", at(room, key), message)];
    }
    const message = `Nobody reads this text: its condition never holds${when}, or one above it always fits first. Move or remove it.`;
    return variants.flatMap((variant, index) =>
      read.has(index) ? [] : warning("unread_text", at(variant), message),
    );
  }

  const { text, again } = room;
  const readers = (visits: Visits): Iterable<ItemSet> => readersOf(searched, node, visits);
  return [
    ...(typeof text === "string"
      ? []
      : unread("text", text, readers(again ? "first" : "any"), again ? " on a first visit" : "")),
    ...(again ? unread("again", again, readers("later"), " on a later visit") : []),
  ];
}

type Visits = "first" | "later" | "any";

/** Yields each set of items that a player can hold while reading a room on such visits, by arriving or looking. */
function* readersOf(searched: Search, node: RoomNode, visits: Visits): Generator<ItemSet> {
  const start = searched.states[0] as SearchState;
  const stays = new Set<SearchState>();

  function* stay(state: SearchState): Generator<ItemSet> {
    // Nobody can look once the game has ended.
    if (node.room.ending || stays.has(state)) return;

    stays.add(state);
    yield state.held;
    for (const way of node.ways) {
      const next = way.isAction && searched.follow(state, way);
      if (next) yield* stay(next);
    }
  }

  if (start.node === node && visits !== "later") {
    yield 0;
    yield* stay(start);
  }
  for (const [state, way] of movesInto(searched, node, visits)) {
    yield afterTaking(way, state).held;
    yield* stay(searched.follow(state, way) as SearchState);
  }
}

/** Yields the moves that begin such visits. It is lazy, since the first few are usually enough. */
function* movesInto(
  { states, follow }: Search,
  node: RoomNode,
  visits: Visits,
): Generator<[SearchState, Edge]> {
  const start = states[0] as SearchState;
  if (visits === "first" && start.node === node) return;

  if (visits === "any") {
    for (const { from, way } of node.entrances) {
      for (const state of from.states) {
        if (follow(state, way)?.node === node) yield [state, way];
      }
    }
    return;
  }

  // A first visit is reached from the start without passing through the room, and a later one from the room.
  const reached = new Set(visits === "first" ? [start] : node.states);
  for (const state of reached) {
    for (const way of state.node.ways) {
      const next = follow(state, way);
      if (!next) continue;

      const enters = next.node === node && !way.isAction;
      if (enters) yield [state, way];
      else reached.add(next);
    }
  }
}
