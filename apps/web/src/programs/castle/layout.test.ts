import { startSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import { analyseWorld, builtInWorld, checkWorld } from "@parlor/core/programs/castle/authoring";
import { describe, expect, it } from "vitest";
import { planAround, planWhole, ROOM } from "./layout.ts";

/** The passages that enter any room's box, found by stepping along each a unit at a time. */
function behindRooms({ rooms, passages }) {
  const isInside = (x, y) =>
    rooms.some(
      (room) => Math.abs(room.x - x) < ROOM.width / 2 - 0.01 && Math.abs(room.y - y) < ROOM.height / 2 - 0.01,
    );

  return passages.filter(({ points }) =>
    points.slice(1).some((end, index) => {
      const start = points[index];
      const steps = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y));
      const along = (axis, step) => start[axis] + ((end[axis] - start[axis]) * step) / steps;
      return Array.from({ length: steps }).some((_, step) => isInside(along("x", step), along("y", step)));
    }),
  );
}

describe.each(["ombry", "marl"])("no line passes behind a room of %s", (name) => {
  it("on its whole map", () => {
    const { rooms } = analyseWorld(builtInWorld(name));
    const plan = planWhole(rooms);
    expect([plan.rooms.length, plan.isPartial, behindRooms(plan)]).toEqual([rooms.length, false, []]);
  });

  it("at any stage of the way to an ending, or of a long wander", () => {
    const stages = new Map();
    const first = startSession(castle, { options: { castle: name, danger: 0 } }).value;
    const note = ({ view }) => stages.set(JSON.stringify(view.map), view);

    const { endings } = checkWorld(builtInWorld(name));
    for (const { route } of endings) {
      const session = first.restart();
      for (const text of route) note(session.send({ seat: 0, text }).value);
    }
    for (const stride of [3, 5, 7]) {
      let session = first.restart();
      for (let step = 1; step < 150; step++) {
        if (session.outcome) session = session.retry?.start() ?? first.restart();
        const { choices } = session.history(0, session.turn).prompt;
        note(
          session.send({ seat: 0, text: choices[Math.floor(step ** 1.5 * stride) % choices.length].value })
            .value,
        );
      }
    }

    expect(stages.size).toBeGreaterThan(40);
    for (const { map, room } of stages.values()) expect(behindRooms(planAround(map, room))).toEqual([]);
  });
});

it("draws any ids apart from each other, with one passage for a door and its way back", () => {
  const ids = ["constructor", "__proto__", "toString"];
  const { rooms, passages } = planWhole(ids.map((id) => ({ id, exits: ids })));

  expect(passages).toHaveLength(3);
  for (const [index, room] of rooms.entries()) {
    for (const other of rooms.slice(index + 1)) {
      expect(Math.abs(room.x - other.x) >= ROOM.width || Math.abs(room.y - other.y) >= ROOM.height).toBe(
        true,
      );
    }
  }
});

it("draws a vast castle only around the player", () => {
  const corridor = Array.from({ length: 500 }, (_, n) => ({ id: `r${n}`, exits: [`r${n + 1}`] }));
  const { rooms, isPartial } = planAround(corridor, "r250");

  expect([rooms.length, isPartial]).toEqual([40, true]);
  expect(rooms.map(({ id }) => id)).toEqual(expect.arrayContaining(["r231", "r250", "r269"]));
});
