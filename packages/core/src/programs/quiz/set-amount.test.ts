import { expect, it } from "vitest";
import { play } from "../../../test/play.ts";
import { resumeSession } from "../../engine/index.ts";
import { quiz } from "./index.ts";

const start = () => play(quiz, { name: "Ada", length: 6, questions: ["complement", "reverse"], each: 2 });
const labels = ({ prompt }) => prompt.choices.map(({ label }) => label);
const answerReverse = (game) => game.say([...game.say("reverse").view.question.shown].reverse().join(""));

it("counts each question on the menu, drops a finished one, and ends with the last answer", () => {
  const game = start();
  expect(labels(answerReverse(game))).toEqual(["Complement, 0 of 2", "Reverse, 1 of 2", "Quit"]);
  expect(labels(answerReverse(game))).toEqual(["Complement, 0 of 2", "Quit"]);
  expect(game.refuse("reverse").code).toBe("invalid_choice");

  const last = game.say("Complement, 0 of 2", "A", "1", "A");
  expect(last.outcome).toEqual({ result: "completed", score: 2, right: 2, total: 4 });
  expect(
    game.session
      .history(0)
      .events.map(({ text }) => text)
      .join(),
  ).not.toMatch(/\bwin|congrat/i);
  expect(resumeSession(quiz, game.session.save()).ok).toBe(true);
  expect(resumeSession(quiz, game.session.save().replace('"right":2,"total"', '"right":4,"total"')).ok).toBe(
    false,
  );
});

it("is ended, and never won, by quitting", () => {
  const game = play(quiz, { name: "Ada", length: 6, questions: ["reverse"], each: 6 });
  for (let count = 0; count < 5; count++) answerReverse(game);
  expect(game.say("quit").outcome).toEqual({ result: "ended", score: 10, right: 5, total: 6 });
});
