import { expect, it } from "vitest";
import { endingOf } from "./ending.ts";

it.each([
  [{ result: "won", winner: 0 }, "Game over: you win."],
  [{ result: "won", winner: 2 }, "Game over: Player 3 wins."],
  [{ result: "draw", winner: null }, "Game over: draw."],
  [{ result: "ended", theWord: "slate", tries: 3, board: [] }, "Game over. The word: slate. Tries: 3."],
])("words %j for the first seat", (outcome, text) => {
  expect(endingOf(outcome, 0)).toBe(text);
});
