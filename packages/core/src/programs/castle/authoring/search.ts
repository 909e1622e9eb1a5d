// Searches every state that a player can reach. A state is a room, the items held and the items spent.
// Completed actions need no tracking: each item is gained once and spent once, so a repeat changes nothing.

import FlatQueue from "flatqueue";
import { WORLD_LIMITS } from "../limits.ts";
import {
  afterGaining,
  afterTaking,
  destination,
  type Holdings,
  type ItemSet,
  itemSet,
  NO_HOLDINGS,
  type Way,
  waysFrom,
} from "../world/rules.ts";
import { dangerOf, FACES, type Room, type World } from "../world/world.ts";

/** Breaks ties between equally safe routes in favour of the shorter. */
const COST_OF_A_STEP = 1e-12;

export interface Edge extends Way<RoomNode> {
  /** False if taking it can never change a player's holdings. */
  involvesItems: boolean;
}

export interface RoomNode {
  room: Room;
  ways: Edge[];
  /** The edges that may lead here. */
  entrances: { from: RoomNode; way: Edge }[];
  finds: ItemSet;
  danger: number;
  /** Minus the logarithm of the chance of surviving a move here. */
  risk: number;
  /** The states reached in this room. */
  states: SearchState[];
  /** The same states, indexed by layer number. A sparse array is much quicker than a Map. */
  byLayer: (SearchState | undefined)[];
}

/** All the states that have the same holdings. */
interface Layer extends Holdings {
  number: number;
  states: SearchState[];
}

/** One reachable state, by its safest route. */
export interface SearchState extends Holdings {
  node: RoomNode;
  layer: Layer;
  parent: SearchState | null;
  /** The edge taken from `parent`. */
  way: Edge | null;
  /** Minus the logarithm of the chance of getting here. The chance itself would underflow. */
  cost: number;
  isSettled: boolean;
  canEnd: boolean;
}

export interface Search {
  /** In the file's order. */
  nodes: RoomNode[];
  /** Each comes after its parent, so the first is the start. */
  states: SearchState[];
  /** The state that an edge leads to, or undefined if it is locked or certain death. */
  follow(state: SearchState, way: Edge): SearchState | undefined;
}

/**
 * Undefined if there are more states than the limit allows. Gaining and spending are never undone, so the
 * layers are searched one at a time in that order, each by Dijkstra's algorithm.
 */
export function search(world: World): Search | undefined {
  const nodes = nodesOf(world);
  const { stages, layerOf } = emptyLayers();
  let count = 0;

  /** Finds the state, or adds it with an infinite cost. */
  function stateAt(node: RoomNode, layer: Layer): SearchState {
    const known = node.byLayer[layer.number];
    if (known) return known;

    const { held, spent } = layer;
    const cost = Number.POSITIVE_INFINITY;
    const state = {
      node,
      held,
      spent,
      layer,
      parent: null,
      way: null,
      cost,
      isSettled: false,
      canEnd: false,
    };
    node.byLayer[layer.number] = state;
    node.states.push(state);
    // V8 reserves 17 slots at the first push, and there may be a million layers with one state each.
    if (layer.states.length === 0) layer.states = [state];
    else layer.states.push(state);
    count++;
    return state;
  }

  function follow({ layer }: SearchState, way: Edge): SearchState | undefined {
    const node = destination(way, layer.held);
    if (!node || (node.danger === FACES && !way.isAction)) return undefined;
    return stateAt(
      node,
      way.involvesItems ? layerOf(afterGaining(node.finds, afterTaking(way, layer))) : layer,
    );
  }

  const states: SearchState[] = [];
  const queue = new FlatQueue<SearchState>();

  function searchLayer(layer: Layer): void {
    for (const entry of layer.states) queue.push(entry, entry.cost);
    for (let state = queue.pop(); state; state = queue.pop()) {
      if (state.isSettled) continue;
      state.isSettled = true;
      states.push(state);

      for (const way of state.node.ways) {
        const next = follow(state, way);
        if (!next) continue;

        const cost = state.cost + (way.isAction ? 0 : next.node.risk) + COST_OF_A_STEP;
        if (cost >= next.cost) continue;
        next.parent = state;
        next.way = way;
        next.cost = cost;
        if (next.layer === layer) queue.push(next, cost);
      }
    }
  }

  const entrance = nodes.find(({ room }) => room.id === world.start) as RoomNode;
  stateAt(entrance, layerOf(afterGaining(entrance.finds, NO_HOLDINGS))).cost = 0;
  for (const stage of stages) {
    for (const layer of stage) {
      searchLayer(layer);
      if (count > WORLD_LIMITS.checkerStates) return undefined;
    }
  }

  for (const layer of stages.flat().reverse()) markWaysOut(layer, follow);
  return { nodes, states, follow };
}

/** Creates layers on demand, grouped in stages. Each item gained or spent leads to a later stage. */
function emptyLayers(): { stages: Layer[][]; layerOf(holdings: Holdings): Layer } {
  const stages: Layer[][] = Array.from({ length: 2 * WORLD_LIMITS.items + 1 }, () => []);
  const layers = new Map<number, Layer>();

  function layerOf({ held, spent }: Holdings): Layer {
    const key = inBase3(held) + 2 * inBase3(spent);
    const known = layers.get(key);
    if (known) return known;

    const layer = { held, spent, number: layers.size, states: [] };
    layers.set(key, layer);
    stages[sizeOf(held) + 2 * sizeOf(spent)]?.push(layer);
    return layer;
  }
  return { stages, layerOf };
}

/** Sets `canEnd` in a layer. Call it after all later layers, so that no list of every move is needed. */
function markWaysOut(layer: Layer, follow: Search["follow"]): void {
  const waysOut = layer.states.filter((state) => {
    const { room, ways } = state.node;
    return room.ending || ways.some((way) => way.involvesItems && follow(state, way)?.canEnd);
  });
  for (const state of waysOut) state.canEnd = true;

  for (const state of waysOut) {
    for (const { from, way } of state.node.entrances) {
      const before = from.byLayer[layer.number];
      if (!before || before.canEnd || follow(before, way) !== state) continue;
      before.canEnd = true;
      waysOut.push(before);
    }
  }
}

/** Reads a set's bits as ternary digits. An item is absent, held or spent, and 3^30 fits in a double. */
function inBase3(items: ItemSet): number {
  let number = 0;
  for (let rest = items, digit = 1; rest !== 0; rest >>= 1, digit *= 3) number += (rest & 1) * digit;
  return number;
}

function sizeOf(items: ItemSet): number {
  let size = 0;
  for (let rest = items; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function nodesOf(world: World): RoomNode[] {
  const nodes = world.rooms.map((room): RoomNode => {
    const danger = dangerOf(world, room);
    const risk = -Math.log1p(-danger / FACES);
    return {
      room,
      ways: [],
      entrances: [],
      finds: itemSet(world, room.finds),
      danger,
      risk,
      states: [],
      byLayer: [],
    };
  });
  const byId = new Map<string | undefined, RoomNode>(nodes.map((node) => [node.room.id, node]));

  for (const from of nodes) {
    from.ways = waysFrom(world, from.room).map((way) => {
      const { id, isAction, isHidden, needs, spends, gives, source } = way;
      const [to, otherwise] = [byId.get(way.to) as RoomNode, byId.get(way.otherwise)];
      const involvesItems = (spends | gives | to.finds | (otherwise?.finds ?? 0)) !== 0;
      // The fields are listed because a spread would give objects of many shapes, which slows the search.
      return { id, isAction, to, otherwise, isHidden, needs, spends, gives, source, involvesItems };
    });
    for (const way of from.ways.filter(({ isAction }) => !isAction)) {
      for (const node of new Set([way.to, way.otherwise])) node?.entrances.push({ from, way });
    }
  }
  return nodes;
}
