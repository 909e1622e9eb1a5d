import { expect, it } from "vitest";
import { Transcript } from "./transcript.ts";

const update = (...turns) => ({ turn: turns.at(-1), events: turns.map((turn) => ({ turn })) });

it("passes each turn on once, however updates overlap", () => {
  const transcript = new Transcript();
  const received = [];
  transcript.subscribe((unseen) => received.push(unseen));
  for (const turns of [[0, 1], [1], [0, 1, 2, 3], [2]]) transcript.add(update(...turns));
  expect(received).toEqual([update(0, 1), update(2, 3)]);
});

it("tells one who subscribes during an update all of it, once, and one who has left nothing", () => {
  const transcript = new Transcript();
  const received = [];
  transcript.add(update(0));
  transcript.subscribe(({ turn }) => {
    if (turn === 0) return;
    transcript.subscribe((unseen) => received.push(unseen));
    leave();
  });
  const leave = transcript.subscribe(({ turn }) => received.push(turn));

  transcript.add(update(1));
  expect(received).toEqual([0, update(0, 1)]);
});
