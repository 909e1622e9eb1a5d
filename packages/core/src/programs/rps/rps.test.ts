import { describe, expect, it } from "vitest";
import { accepted, openEdited, play, refused, textOf } from "../../../test/play.ts";
import { resumeSession } from "../../engine/index.ts";
import { rps } from "./index.ts";

it.each([
  ["p", "r", 0, "Player 1 wins. Paper covers rock."],
  ["R", "s", 0, "Player 1 wins. Rock breaks scissors."],
  ["scissors", "PAPER", 0, "Player 1 wins. Scissors cut paper."],
  ["Scissor", "p", 0, "Player 1 wins. Scissors cut paper."],
  ["r", "p", 1, "Player 2 wins. Paper covers rock."],
  ["s", "r", 1, "Player 2 wins. Rock breaks scissors."],
  ["p", "s", 1, "Player 2 wins. Scissors cut paper."],
  ["p", "p", null, "Draw, nobody wins."],
  ["r", "r", null, "Draw, nobody wins."],
  ["s", "s", null, "Draw, nobody wins."],
])("judges %s against %s", (first, second, winner, verdict) => {
  const { events, view } = play(rps).say(first, second);
  expect(events).toMatchObject([{ type: "revealed", winner, text: expect.stringContaining(verdict) }]);
  expect([...view.score, view.draws]).toEqual([0, 1, null].map((side) => Number(side === winner)));
});

describe("at one keyboard", () => {
  it("asks again only the player who mistyped, without echoing the slip", () => {
    const game = play(rps);
    game.say("r");
    expect(game.refuse("sissors").message).not.toContain("sissors");
    expect(game.now().prompt).toMatchObject({ text: "Player 2, your move", secret: true });
    expect(game.say("s").events[0].winner).toBe(0);
  });

  it.each(["", "y", "Yes"])("plays again on %j, keeping the score", (answer) => {
    expect(play(rps).say("r", "s", answer, "p", "r").view.score).toEqual([2, 0]);
  });

  it.each(["n", "No", "quit"])("stops on %j", (answer) => {
    const game = play(rps);
    game.say("r", "p");
    game.refuse("maybe");
    expect(game.say(answer).outcome).toEqual({ result: "ended", score: [0, 1] });
  });

  it("never reveals an unfinished round", () => {
    const seen = ["r", "p", "s"].map((move) => {
      const game = play(rps);
      return JSON.stringify([game.say(move), game.say("quit"), game.session.history(0)]);
    });
    expect(new Set(seen).size).toBe(1);
  });
});

it("plays a best of three without asking, skips draws, and starts a rematch afresh", () => {
  const game = play(rps, { bestOf: 3 });
  expect(textOf(game.session.history(0))).toContain("Best of 3");
  expect(game.say("r", "s", "r", "r", "r", "p").prompt.name).toBe("move");

  const decided = game.say("r", "p");
  expect(textOf(decided)).toContain("Player 2 wins the match, 2 to 1!");
  expect(decided.prompt.name).toBe("again");
  expect(game.say("y").view).toMatchObject({ score: [0, 0], draws: 0, matchWinner: null });
  expect(game.say("p", "r", "p", "r").view.matchWinner).toBe(0);
  accepted(resumeSession(rps, game.session.save()));
});

it("ends with the matches won, once there are any", () => {
  const game = play(rps, { bestOf: 3 });
  expect(game.say("r", "s", "r", "s", "y").view).toMatchObject({ matches: [1, 0], score: [0, 0] });
  expect(game.session.progress).toBe("Player 1 against Player 2, 0–0, best of 3");

  const ended = game.say("quit");
  expect(textOf(ended)).toBe("Thanks for playing. Matches won: Player 1 has 1, Player 2 has 0");
  expect(ended.outcome).toEqual({ result: "ended", score: [0, 0] });
  expect(textOf(play(rps, { bestOf: 3 }).say("r", "s", "quit"))).toContain("Final score: Player 1 has 1");

  const boast = (lines) => Object.assign(lines.at(-1).events[0], { matches: [9, 0] });
  expect(refused(openEdited(rps, game.session.save(), boast)).message).toContain("cannot have happened");
});

describe("on two seats", () => {
  it.each([
    ["Sam", "SAM", "SAM (2)"],
    ["Player 1", "", "Player 1 (2)"],
    ["👩‍👩‍👧‍👦".repeat(16), "👩‍👩‍👧‍👦".repeat(16), "Player 1"],
  ])("tells apart two who give one name (%#)", (first, second, shown) => {
    const game = play(rps, { opponent: "remote" });
    game.sayAs(1, first);
    expect(game.sayAs(0, second).view.names).toEqual([shown, first]);
    accepted(resumeSession(rps, game.session.save()));
  });

  function match() {
    const game = play(rps, { opponent: "remote" });
    expect(game.sayAs(1, " ").prompt).toBeNull();
    game.sayAs(0, "Ada");
    return game;
  }

  it("takes moves in either order, with player 1 first in the result", () => {
    const game = match();
    game.sayAs(1, "p");
    const [revealed] = game.sayAs(0, "s").events;
    expect(revealed).toMatchObject({ moves: ["scissors", "paper"], winner: 0 });
    expect(revealed.text).toContain("Ada played scissors. Player 2 played paper.");
  });

  it("goes on only when both agree, and ends when either declines", () => {
    const game = match();
    game.sayAs(0, "r");
    game.sayAs(1, "r");
    expect(game.sayAs(0, "y").prompt).toBeNull();
    game.sayAs(1, "no");
    expect(game.now(0).outcome).toEqual({ result: "ended", score: [0, 0] });
    expect(textOf(game.session.history(0))).toContain("Player 2 has left.");
  });
});

it("moves evenly when it is random", () => {
  const game = play(rps, { opponent: "random" });
  for (let round = 0; round < 1500; round++) game.say("r", "y");

  const { score, draws } = game.now().view;
  for (const count of [...score, draws]) expect(Math.abs(count - 500)).toBeLessThan(60);
});

it.each([
  ["a move changed after it was made", (lines) => Object.assign(lines[2].events[0], { move: "paper" })],
  ["player 2 moving first", (lines) => Object.assign(lines[2].events[0], { player: 1 })],
  ["the wrong winner", (lines) => Object.assign(lines[3].events[0], { winner: 1, score: [0, 1] })],
  ["a score that does not add up", (lines) => Object.assign(lines[3].events[0], { score: [9, 0] })],
])("refuses a save with %s", (_, edit) => {
  const game = play(rps);
  game.say("r", "s");
  expect(refused(openEdited(rps, game.session.save(), edit)).message).toContain("cannot have happened");
});
