import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { conforms } from "../../../test/conformance.ts";
import { play } from "../../../test/play.ts";
import { guess } from "./index.ts";

conforms(guess);

it("is won by halving, in seven tries at most", () => {
  const game = play(guess);
  for (let [low, high] = [1, 100]; !game.now().outcome; ) {
    const middle = Math.floor((low + high) / 2);
    if (game.say(String(middle)).events[0].verdict === "low") low = middle + 1;
    else high = middle - 1;
  }
  expect(game.now().outcome.result).toBe("won");
  expect(game.now().outcome.tries).toBeLessThanOrEqual(7);
});

it("is the example that the guide prints", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../../../../docs/new-program.md")).toContain(read("index.ts"));
});
