// Whatever an author wrote that no player can ever see, judged from the search.
import { quote } from "../../../text/printable.ts";
import { type CheckerProblem, warning } from "../world/problems.ts";
import type { Draft } from "../world/read.ts";
import { afterTaking, type ItemSet, isOpen, variantPicker } from "../world/rules.ts";
import { type Prose, variantsOf } from "../world/world.ts";
import { itemsInWords } from "./play-errors.ts";
import type { Passage, Place, Position, Search } from "./search.ts";

/** Every room must have been reached, or this would only echo the errors that say so. */
export function unreadWarnings(draft: Draft, searched: Search): CheckerProblem[] {
  return searched.places.flatMap((place) => [
    ...unreadProse(draft, searched, place),
    ...place.ways.flatMap((way) => (way.needs ? idleLock(draft, place, way) : [])),
  ]);
}

function idleLock({ world, lineOf }: Draft, { positions }: Place, way: Passage): CheckerProblem[] {
  const isEver = (open: boolean): boolean => positions.some(({ held }) => isOpen(way, held) === open);
  const items = itemsInWords(world, way.needs);
  if (!isEver(true)) {
    const message = `Nobody can bring ${items} here, so this ${way.isAction ? "action is never offered" : "exit never opens"}.`;
    return [warning("never_open", lineOf(way.source), `${message} Change what it needs, or remove it.`)];
  }
  if (!("locked" in way.source && way.source.locked) || isEver(false)) return [];

  const message = `Everyone here already has ${items}, so nobody reads this. Remove it, or move the item.`;
  return [warning("unread_text", lineOf(way.source, "locked"), message)];
}

function unreadProse({ world, lineOf }: Draft, searched: Search, place: Place): CheckerProblem[] {
  const { room } = place;

  function unread(
    key: "text" | "again",
    prose: Prose,
    readers: Iterable<ItemSet>,
    when: string,
  ): CheckerProblem[] {
    const variants = variantsOf(prose);
    const pick = variantPicker(world, prose);
    const read = new Set<number>();
    for (const held of readers) if (read.add(pick(held)).size === variants.length) return [];

    if (read.size === 0) {
      const message = `Nobody can come to ${quote(room.id)} twice, so nobody reads this. Remove it, or add a way back.`;
      return [warning("unread_text", lineOf(room, key), message)];
    }
    const message = `Nobody reads this text: its condition never holds${when}, or one above it always fits first. Move or remove it.`;
    return variants.flatMap((variant, index) =>
      read.has(index) ? [] : warning("unread_text", lineOf(variant), message),
    );
  }

  const { text, again } = room;
  const readers = (visits: Visits): Iterable<ItemSet> => readersOf(searched, place, visits);
  return [
    ...(typeof text === "string"
      ? []
      : unread("text", text, readers(again ? "first" : "any"), again ? " on a first visit" : "")),
    ...(again ? unread("again", again, readers("later"), " on a later visit") : []),
  ];
}

type Visits = "first" | "later" | "any";

/** What players hold as they read a room on such visits: on arriving, before its finds, or on looking. */
function* readersOf(searched: Search, place: Place, visits: Visits): Generator<ItemSet> {
  const start = searched.positions[0] as Position;
  const stays = new Set<Position>();

  function* stay(position: Position): Generator<ItemSet> {
    // Nobody can look once the game has ended.
    if (place.room.ending || stays.has(position)) return;

    stays.add(position);
    yield position.held;
    for (const way of place.ways) {
      const next = way.isAction && searched.follow(position, way);
      if (next) yield* stay(next);
    }
  }

  if (start.place === place && visits !== "later") {
    yield 0;
    yield* stay(start);
  }
  for (const [position, way] of movesInto(searched, place, visits)) {
    yield afterTaking(way, position).held;
    yield* stay(searched.follow(position, way) as Position);
  }
}

/** The moves that begin such visits. They are found lazily, since the first few usually settle the matter. */
function* movesInto(
  { positions, follow }: Search,
  place: Place,
  visits: Visits,
): Generator<[Position, Passage]> {
  const start = positions[0] as Position;
  if (visits === "first" && start.place === place) return;

  if (visits === "any") {
    for (const { from, way } of place.entrances) {
      for (const position of from.positions) {
        if (follow(position, way)?.place === place) yield [position, way];
      }
    }
    return;
  }

  // A first visit is reached from the start without passing through the room, and a later one from the room.
  const reached = new Set(visits === "first" ? [start] : place.positions);
  for (const position of reached) {
    for (const way of position.place.ways) {
      const next = follow(position, way);
      if (!next) continue;

      const enters = next.place === place && !way.isAction;
      if (enters) yield [position, way];
      else reached.add(next);
    }
  }
}
