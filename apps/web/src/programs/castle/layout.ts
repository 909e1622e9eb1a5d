import { Graph, layout, type Point } from "@dagrejs/dagre";
import type { CastleView } from "@parlor/core/programs/castle";

export type Place = CastleView["map"][number];

export const ROOM = { width: 92, height: 38 };

/** Laying out takes time that grows fast with these, so a vast castle is drawn only around the player. */
const MOST_ROOMS = 40;
const MOST_PASSAGES = 80;

interface Passage {
  from: Place;
  to: Place;
}

export interface Plan {
  width: number;
  height: number;
  rooms: (Point & { place: Place })[];
  passages: (Passage & { points: Point[] })[];
}

/** Where to draw the rooms nearest to one, and the passages between them. */
export function planMap(places: readonly Place[], here: string): Plan {
  const shown = nearest(places, here);
  const passages = passagesAmong(shown);
  // Ids are an author's text, and the library keeps its nodes in a plain object.
  const nodeOf = (place: Place): string => `room${shown.indexOf(place)}`;

  const graph = new Graph().setGraph({ nodesep: 10, edgesep: 8, ranksep: 22, marginx: 8, marginy: 8 });
  for (const place of shown) graph.setNode(nodeOf(place), { ...ROOM });
  for (const { from, to } of passages) graph.setEdge(nodeOf(from), nodeOf(to), {});
  layout(graph);

  const { width, height } = graph.graph();
  return {
    width,
    height,
    rooms: shown.map((place) => ({ ...graph.node(nodeOf(place)), place })),
    passages: passages.map(({ from, to }) => ({
      from,
      to,
      points: graph.edge(nodeOf(from), nodeOf(to)).points,
    })),
  };
}

/** In the view's order, which is that of discovery, so that the entrance stays at the top. */
function nearest(places: readonly Place[], here: string): Place[] {
  const near = new Set([here]);
  // A set's loop also visits what is added on the way.
  for (const id of near) {
    const exits = places.find((place) => place.id === id)?.exits ?? [];
    const entrances = places.filter((place) => place.exits.includes(id)).map((place) => place.id);
    for (const next of [...exits, ...entrances]) if (near.size < MOST_ROOMS) near.add(next);
  }
  // A door that led elsewhere leaves a visited room with no passage to the rest.
  for (const { id } of places) if (near.size < MOST_ROOMS) near.add(id);
  return places.filter(({ id }) => near.has(id));
}

/** One for each pair of rooms with a door between them. The ways by which rooms were found come first. */
function passagesAmong(places: readonly Place[]): Passage[] {
  const passages = places.flatMap((from, index) =>
    places
      .slice(index + 1)
      .filter((to) => to.from === from.id || from.exits.includes(to.id) || to.exits.includes(from.id))
      .map((to) => ({ from, to })),
  );

  const isFirstWay = ({ from, to }: Passage): number => Number(to.from === from.id);
  return passages.sort((first, second) => isFirstWay(second) - isFirstWay(first)).slice(0, MOST_PASSAGES);
}
