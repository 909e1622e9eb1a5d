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
