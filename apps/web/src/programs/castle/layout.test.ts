import { expect, it } from "vitest";
import { planMap, ROOM } from "./layout.ts";

function place(id, from, exits) {
  return { id, name: id, visited: true, from, exits, locked: [] };
}

it("draws any ids apart from each other, with one passage for a door and its way back", () => {
  const ids = ["constructor", "__proto__", "toString"];
  const { rooms, passages } = planMap(
    ids.map((id, index) => place(id, index === 0 ? null : ids[0], ids)),
    "toString",
  );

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
  const corridor = Array.from({ length: 500 }, (_, n) => place(`r${n}`, `r${n - 1}`, [`r${n + 1}`]));
  const drawn = planMap(corridor, "r250").rooms.map((room) => room.place.id);

  expect(drawn).toHaveLength(40);
  expect(drawn).toEqual(expect.arrayContaining(["r231", "r250", "r269"]));
});
