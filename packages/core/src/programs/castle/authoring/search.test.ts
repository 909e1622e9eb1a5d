// The checker against a player who tries everything in the real game.
import { expect, it } from "vitest";
import { accepted } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { seededRandom } from "../../../engine/random.ts";
import { begin, step } from "../../../engine/step.ts";
import { castle } from "../index.ts";
import { checkWorld } from "./index.ts";

const ITEMS = ["x", "y", "z"];

/** Every text is its own label, such as "r2 again 1". */
function randomRooms(seed) {
  const roll = seededRandom(`${seed}`)();
  const any = (list) => list[roll(0, list.length - 1)];
  const some = (odds) => ITEMS.filter(() => roll(1, odds) === 1);
  const ids = Array.from({ length: roll(3, 5) }, (_, index) => `r${index}`);

  const terms = () => ({ needs: some(6), spends: some(6), gives: some(5) });
  const barrier = () => ({ needs: any(ITEMS), ...any([{ hidden: true }, { otherwise: any(ids) }, {}]) });
  const exitTo = (to) => any([{ to }, { to }, { to, ...terms() }, { to, ...terms(), ...barrier() }]);
  const prose = (label) => [
    ...Array.from({ length: roll(0, 2) }, (_, index) => ({
      if: some(3),
      unless: some(4),
      text: `${label} ${index}`,
    })),
    { text: `${label} last` },
  ];

  const room = (id, index) => ({
    danger: any([0, 0, 2, 2, 2, 7, 7, 30, 55, 99, 99, 100]),
    finds: some(7),
    text: prose(`${id} text`),
    ...(roll(0, 1) && { again: prose(`${id} again`) }),
    ...(index > 0 && roll(0, 2) === 0
      ? { ending: any(["treasure", "exit", "doom"]) }
      : {
          exits: ids.filter(() => roll(0, 9) < 5).map(exitTo),
          actions: Object.fromEntries(
            ["p", "q"]
              .filter(() => roll(0, 1) === 0)
              .map((id) => [id, { label: id, ...terms(), gives: any(ITEMS) }]),
          ),
        }),
  });
  return Object.fromEntries(ids.map((id, index) => [id, room(id, index)]));
}

/** Plays every choice from every state of the game, with the dice off, and notes each move's real odds. */
function playEverything(rooms, world) {
  const nodes = new Map();
  const read = new Set();

  function visit({ snapshot }) {
    const { room, held, spent, done, visited, again } = snapshot.state;
    const key = JSON.stringify([
      room,
      held,
      spent,
      again,
      done.map((deed) => deed.room + deed.action).sort(),
      visited.map((seen) => seen.room).sort(),
    ]);
    read.add(castle.view(snapshot.state, 0).text);
    if (!nodes.has(key))
      nodes.set(key, { snapshot, room, edges: new Map(), chance: 0, canEnd: Boolean(snapshot.outcome) });
    return nodes.get(key);
  }

  const start = visit(accepted(begin(castle, { options: { world, danger: 0 } })));
  for (const { snapshot, edges } of nodes.values()) {
    if (snapshot.outcome) continue;

    for (const text of ["look", ...castle.prompt(snapshot.state, 0).choices.map(({ value }) => value)]) {
      const stepped = accepted(step(snapshot, { seat: 0, text }));
      const { room, moves } = stepped.snapshot.state;
      const odds = moves > snapshot.state.moves ? 1 - rooms[room].danger / 100 : 1;
      if (odds > 0) edges.set(text, { odds, next: visit(stepped) });
    }
  }

  start.chance = 1;
  for (let improved = true; improved; ) {
    improved = false;
    for (const node of nodes.values()) {
      for (const { odds, next } of node.edges.values()) {
        improved ||= node.chance * odds > next.chance || (next.canEnd && !node.canEnd);
        next.chance = Math.max(next.chance, node.chance * odds);
        node.canEnd ||= next.canEnd;
      }
    }
  }

  const follow = (route) =>
    route.reduce(
      ({ node, chance }, id) => ({ node: node.edges.get(id).next, chance: chance * node.edges.get(id).odds }),
      { node: start, chance: 1 },
    );
  return { nodes: [...nodes.values()], read, follow };
}

it("agrees with brute force on 350 random worlds", () => {
  const seen = { stuck: 0, unstuck: 0, routes: 0, withActions: 0, allRead: 0, unread: 0 };

  for (let seed = 0; seed < 350; seed++) {
    const rooms = randomRooms(seed);
    const ids = Object.keys(rooms);
    const world = worldOf(rooms, { items: ["x", "y"], facts: ["z"] });
    const { problems, endings } = checkWorld(world);
    const { nodes, read, follow } = playEverything(rooms, world);

    const roomsWith = (pattern) =>
      problems.filter(({ code }) => pattern.test(code)).map(({ line }) => `r${line - 6}`);
    const isReached = (id) => nodes.some(({ room }) => room === id);
    expect(roomsWith(/^unreachable/)).toEqual(ids.filter((id) => !isReached(id)));

    const deadEnds = problems.filter(({ code }) => code === "stuck");
    expect(deadEnds.length > 0).toBe(nodes.some(({ canEnd }) => !canEnd));
    for (const { message } of deadEnds) {
      expect(follow(/route in is (.*?)\./.exec(message)?.[1].split(" → ") ?? []).node.canEnd).toBe(false);
    }
    seen[deadEnds.length > 0 ? "stuck" : "unstuck"]++;

    expect(endings.map(({ room }) => room)).toEqual(ids.filter((id) => rooms[id].ending && isReached(id)));
    for (const { room, chance, route } of endings) {
      const best = Math.max(...nodes.filter((node) => node.room === room).map((node) => node.chance));
      expect(chance / best).toBeCloseTo(1, 9);
      expect(follow(route).chance / best).toBeCloseTo(1, 9);
      expect(follow(route).node.room).toBe(room);
      seen.routes++;
      if (route.some((id) => !(id in rooms))) seen.withActions++;
    }

    if (roomsWith(/^unreachable|item_not_placed|key_behind_door/).length > 0) continue;
    for (const id of ids) {
      const [text, again] = [rooms[id].text, rooms[id].again ?? []].map((list) =>
        list.filter((one) => !read.has(one.text)),
      );
      // An `again` that nobody ever reads is one warning, however many texts it has.
      const expected = text.length + (again.length === rooms[id].again?.length ? 1 : again.length);
      expect(
        roomsWith(/unread_text/).filter((room) => room === id),
        `${seed} ${id}`,
      ).toHaveLength(expected);
      seen[expected > 0 ? "unread" : "allRead"]++;
    }
  }
  expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThanOrEqual(10);
});
