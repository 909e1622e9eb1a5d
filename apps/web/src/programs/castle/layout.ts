// Where a map's rooms and passages go. Dagre puts the rooms in rows, and finds each passage a lane through
// the rows that it crosses. A passage runs straight down its lane, and slants only in the gaps between
// rows, so it never passes behind a room.
import { Graph, layout, type Point } from "@dagrejs/dagre";

export const ROOM = { width: 96, height: 40 };

/** Layout time grows quickly with these numbers, so a large castle is drawn only around the player. */
const NEARBY = { rooms: 40, passages: 80 };
const MAX_PASSAGES = 600;

export interface LayoutRoom {
  id: string;
  exits: readonly string[];
  /** The room from which this one was first reached. It leads here, even if no door says so. */
  from?: string | null;
}

interface Link {
  from: string;
  to: string;
}

export interface MapLayout {
  width: number;
  height: number;
  rooms: (Point & { id: string })[];
  passages: (Link & { points: Point[] })[];
  /** Some rooms or passages are left out. */
  isPartial: boolean;
}

export function leadsTo(start: LayoutRoom, end: LayoutRoom): boolean {
  return end.from === start.id || start.exits.includes(end.id);
}

/** The rooms nearest to the player. `places` are in the order of discovery, so the entrance is at the top. */
export function planAround(places: readonly LayoutRoom[], here: string): MapLayout {
  const shown = nearest(places, here);
  const planned = plan(shown, NEARBY.passages);
  return { ...planned, isPartial: planned.isPartial || shown.length < places.length };
}

/** Every room, spreading down from the first. */
export function planWhole(places: readonly LayoutRoom[]): MapLayout {
  const byId = new Map(places.map((place) => [place.id, place]));
  const found = new Map<string, LayoutRoom>();
  for (const root of places) {
    // This is a breadth-first search: iterating over a `Map` also visits the entries added during the loop.
    const reached = new Map(found.has(root.id) ? [] : [[root.id, root]]);
    for (const [id, place] of reached) {
      found.set(id, place);
      for (const next of place.exits.filter((exit) => !found.has(exit) && !reached.has(exit))) {
        reached.set(next, { ...(byId.get(next) as LayoutRoom), from: id });
      }
    }
  }
  return plan([...found.values()], MAX_PASSAGES);
}

function plan(places: readonly LayoutRoom[], maxPassages: number): MapLayout {
  const all = linksAmong(places);
  const links = all.slice(0, maxPassages);
  // Ids are an author's text, and the library keeps its nodes in a plain object.
  const nodes = new Map(places.map(({ id }, index) => [id, `room${index}`]));
  const node = (id: string): string => nodes.get(id) as string;

  const graph = new Graph().setGraph({ nodesep: 12, edgesep: 8, ranksep: 28, marginx: 8, marginy: 8 });
  for (const { id } of places) graph.setNode(node(id), { ...ROOM });
  for (const { from, to } of links) graph.setEdge(node(from), node(to), {});
  layout(graph);

  const centreOf = (id: string): Point => graph.node(node(id));
  const rows = new Set(places.map(({ id }) => centreOf(id).y));
  const routes = links.map((link) => {
    const bends: Point[] = graph.edge(node(link.from), node(link.to)).points.slice(1, -1);
    const lanes = bends.filter(({ y }) => rows.has(y));
    return { ...link, stops: [centreOf(link.from), ...lanes, centreOf(link.to)] };
  });

  const { width, height } = graph.graph();
  const rooms = places.map(({ id }) => ({ id, x: centreOf(id).x, y: centreOf(id).y }));
  return { width, height, rooms, passages: drawn(routes), isPartial: all.length > links.length };
}

/** Spreads each room's passages along its wall, sorted by direction, so that their arrows do not overlap. */
function drawn(routes: (Link & { stops: Point[] })[]): MapLayout["passages"] {
  const half = ROOM.height / 2;

  function doorway(route: (typeof routes)[number], end: "from" | "to"): Point {
    const [room, next] = end === "from" ? [0, 1] : [-1, -2];
    const headingOf = ({ stops }: typeof route): number => (stops.at(next) as Point).x;
    const sharing = routes
      .filter((other) => other[end] === route[end])
      .sort((a, b) => headingOf(a) - headingOf(b));

    const { x, y } = route.stops.at(room) as Point;
    const share = (sharing.indexOf(route) + 1) / (sharing.length + 1);
    return { x: x + (share - 0.5) * ROOM.width, y: end === "from" ? y + half : y - half };
  }

  return routes.map((route) => {
    const lanes = route.stops.slice(1, -1).flatMap(({ x, y }) => [
      { x, y: y - half },
      { x, y: y + half },
    ]);
    return {
      from: route.from,
      to: route.to,
      points: [doorway(route, "from"), ...lanes, doorway(route, "to")],
    };
  });
}

function nearest(places: readonly LayoutRoom[], here: string): LayoutRoom[] {
  const near = new Set([here]);
  for (const id of near) {
    const room = places.find((place) => place.id === id) as LayoutRoom;
    for (const other of places) {
      if (near.size < NEARBY.rooms && (leadsTo(room, other) || leadsTo(other, room))) near.add(other.id);
    }
  }
  return places.filter(({ id }) => near.has(id));
}

/** A link for each connected pair of rooms, earlier room first. The links by which rooms were found come first. */
function linksAmong(places: readonly LayoutRoom[]): Link[] {
  const pairs = places.flatMap((from, index) =>
    places
      .slice(index + 1)
      .filter((to) => leadsTo(from, to) || leadsTo(to, from))
      .map((to) => ({ from: from.id, to: to.id, isFirstWay: to.from === from.id })),
  );
  return pairs.sort((a, b) => Number(b.isFirstWay) - Number(a.isFirstWay));
}
