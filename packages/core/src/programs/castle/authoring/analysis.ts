// The checker's report and the complete map, for the writing page.

import type { Encoding } from "../../../text/decode.ts";
import { displayName } from "../words.ts";
import type { LocatedProblem } from "../world/problems.ts";
import { type Ending, exitsOf, needsOf } from "../world/world.ts";
import { type CheckerReport, examine } from "./check.ts";
import { routeTo, type SafestRoute, safestIn, stepsTo } from "./routes.ts";
import type { RoomNode, SearchState } from "./search.ts";

export interface AnalysedRoom {
  id: string;
  name: string;
  /** The line of its text. */
  line: number;
  ending: Ending | undefined;
  /** Every room that it can lead to. */
  exits: string[];
  /** The `exits` that need an item. */
  locked: string[];
  /** The safest way here from the start. Absent if there is none, or if the search gave up. */
  route: string[] | undefined;
}

export interface WorldAnalysis extends CheckerReport {
  problems: LocatedProblem[];
  /** Each ending's safest route, by the names of its steps. */
  endings: (SafestRoute & { name: string; steps: string[] })[];
  /** The file is valid, so it can be played, although it may have dead ends. */
  isPlayable: boolean;
  /** Undefined if a problem makes the rooms and exits uncertain. The start comes first. */
  rooms: AnalysedRoom[] | undefined;
}

export function analyseWorld(text: string, encoding?: Encoding): WorldAnalysis {
  const { report, parsedWorld, searched, isPlayable } = examine(text, encoding, "names");
  if (!parsedWorld) return { ...report, endings: [], isPlayable, rooms: undefined };

  const { world, lineOf } = parsedWorld;
  const rooms = world.rooms.map((room, index): AnalysedRoom => {
    const node = searched?.nodes[index];
    const safest = node && safestIn(node);
    const exits = exitsOf(room);
    const open = new Set(exits.flatMap((exit) => (needsOf(exit).length === 0 ? exit.to : [])));
    const all = [...new Set(exits.flatMap(({ to, otherwise = to }) => [to, otherwise]))];
    return {
      id: room.id,
      name: displayName(room.name || room.id),
      line: lineOf(room, "text"),
      ending: room.ending,
      exits: all,
      locked: all.filter((id) => !open.has(id)),
      route: safest && routeTo(safest),
    };
  });
  const startFirst = rooms.toSorted((a, b) => Number(b.id === world.start) - Number(a.id === world.start));
  const endings = report.endings.map((ending) => {
    const node = searched?.nodes.find(({ room }) => room.id === ending.room) as RoomNode;
    const steps = stepsTo(safestIn(node) as SearchState).map(
      ({ way }) => way.source.label ?? way.to.room.name,
    );
    return { ...ending, name: displayName(node.room.name), steps: steps.map(displayName) };
  });
  return { ...report, endings, isPlayable, rooms: startFirst };
}
