// The checker against a brute-force search that shares no code with it.
import { expect, it } from "vitest";
import { play } from "../../../../test/play.ts";
import { worldOf } from "../../../../test/worlds.ts";
import { seededRandom } from "../../../engine/random.ts";
import { castle } from "../index.ts";
import { checkWorld } from "./index.ts";

const ITEMS = ["x", "y", "z"];

function randomRooms(seed) {
  const roll = seededRandom(`${seed}`)();
  const any = (list) => list[roll(0, list.length - 1)];
  const ids = Array.from({ length: roll(3, 9) }, (_, index) => `r${index}`);

  const exitTo = (to) =>
    any([{ to }, { to }, { to, needs: any(ITEMS) }, { to, needs: any(ITEMS), otherwise: any(ids) }]);
  const room = (index) => ({
    danger: any([0, 0, 2, 2, 7, 30, 55, 99, 100]),
    finds: ITEMS.filter(() => roll(0, 4) === 0),
    ...(index > 0 && roll(0, 3) === 0
      ? { ending: any(["treasure", "exit", "doom"]), exits: [] }
      : { exits: ids.filter(() => roll(0, 9) < 4).map(exitTo) }),
  });
  return Object.fromEntries(ids.map((id, index) => [id, room(index)]));
}

/** A state is "room:items". Gives the state after an exit, if it can be survived. */
function after(rooms, state, { to, needs, otherwise }) {
  const held = state.split(":")[1];
  const next = !needs || held.includes(needs) ? to : otherwise;
  if (!next || rooms[next].danger === 100) return undefined;
  return `${next}:${ITEMS.filter((item) => held.includes(item) || rooms[next].finds.includes(item)).join("")}`;
}

const roomIn = (state) => state.split(":")[0];

/** The best chance of each state, by improving them all until none improves. */
function chancesFrom(rooms, start) {
  const chances = new Map([[start, 1]]);
  for (let improved = true; improved; ) {
    improved = false;
    for (const [state, chance] of chances) {
      for (const next of rooms[roomIn(state)].exits.flatMap((exit) => after(rooms, state, exit) ?? [])) {
        const onward = chance * (1 - rooms[roomIn(next)].danger / 100);
        if (onward <= (chances.get(next) ?? 0)) continue;
        chances.set(next, onward);
        improved = true;
      }
    }
  }
  return chances;
}

it("agrees with brute force on 600 random worlds", () => {
  const seen = { stuck: 0, fair: 0, routes: 0 };

  for (let seed = 0; seed < 600; seed++) {
    const rooms = randomRooms(seed);
    const world = worldOf(rooms, { items: ITEMS });
    const { problems, endings } = checkWorld(world);

    const start = `r0:${rooms.r0.finds.join("")}`;
    const chances = chancesFrom(rooms, start);
    const follow = (route) =>
      route.reduce(
        (state, door) =>
          after(
            rooms,
            state,
            rooms[roomIn(state)].exits.find(({ to }) => to === door),
          ),
        start,
      );
    const isStuck = (state) =>
      ![...chancesFrom(rooms, state).keys()].some((next) => rooms[roomIn(next)].ending);
    const reached = new Set([...chances.keys()].map(roomIn));

    const unreachable = problems
      .filter(({ code }) => code.startsWith("unreachable"))
      .map(({ line }) => `r${line - 6}`);
    expect(unreachable).toEqual(Object.keys(rooms).filter((id) => !reached.has(id)));

    const traps = problems.filter(({ code }) => code === "stuck");
    expect(traps.length > 0).toBe([...chances.keys()].some(isStuck));
    for (const { message } of traps) {
      expect(isStuck(follow(/route in is (.*?)\./.exec(message)?.[1].split(" → ") ?? []))).toBe(true);
    }
    seen[traps.length > 0 ? "stuck" : "fair"]++;

    expect(endings.map(({ room }) => room)).toEqual(
      Object.keys(rooms).filter((id) => rooms[id].ending && reached.has(id)),
    );
    for (const { room, chance, route } of endings) {
      const best = Math.max(
        ...[...chances].filter(([state]) => roomIn(state) === room).map(([, value]) => value),
      );
      expect(chance / best).toBeCloseTo(1, 9);
      expect(chances.get(follow(route)) / best).toBeCloseTo(1, 9);
      expect(play(castle, { world, danger: 0 }).say(...route).outcome.room).toBe(room);
      seen.routes++;
    }
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
