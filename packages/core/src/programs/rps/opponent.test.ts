import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus, describeWith } from "@parlor/harness/needs";
import { describe, expect, it } from "vitest";
import { play, textOf } from "../../../test/play.ts";
import { seededRandom } from "../../engine/random.ts";
import { rps } from "./index.ts";
import { chooseMove, learn, NEW_OPPONENT } from "./opponent.ts";

const BEATS = { rock: "paper", paper: "scissors", scissors: "rock" };
const MOVES = Object.keys(BEATS);

/** Plays a strategy, which is given the last round and the round's number. Gives the computer's net wins. */
function against(strategy, rounds, seed = "test") {
  const game = play(rps, { opponent: "computer" }, seed);
  let last = { moves: ["rock", "rock"], winner: null };
  for (let round = 0; round < rounds; round++) {
    last = game.say(strategy(last, round), "y").view.last;
  }
  const [lost, won] = game.now().view.score;
  return { net: won - lost, farewell: textOf(game.say("quit")) };
}

function atRandom(seed) {
  const roll = seededRandom(seed)("player");
  return () => MOVES[roll(0, 2)];
}

const HABITS = {
  "one move": () => "paper",
  "a cycle": (_, round) => MOVES[round % 3],
  "a longer cycle": (_, round) => MOVES[[0, 0, 1, 2, 1][round % 5]],
  copying: ({ moves }) => moves[1],
  "beating its last move": ({ moves }) => BEATS[moves[1]],
  "win-stay, lose-shift": ({ moves, winner }) => (winner === 0 ? moves[0] : BEATS[moves[0]]),
};

it.each(Object.keys(HABITS))("nets at least 0.8 a round against %s", (habit) => {
  for (const seed of "abc") expect(against(HABITS[habit], 300, seed).net / 300).toBeGreaterThanOrEqual(0.8);
});

it("notices a change of habit", () => {
  const changing = (last, round) => HABITS[round < 150 ? "one move" : "copying"](last, round);
  expect(against(changing, 300).net / 300).toBeGreaterThanOrEqual(0.8);
});

describe("against random play", () => {
  const games = Array.from({ length: 300 }, (_, seed) => against(atRandom(`${seed}`), 60, `${seed}`));

  it("nets about nothing", () => {
    // Three standard errors over 18,000 rounds.
    expect(Math.abs(games.reduce((sum, { net }) => sum + net, 0) / 18_000)).toBeLessThan(0.018);
  });

  it("claims a habit in no more than one game in a hundred", () => {
    expect(games.filter(({ farewell }) => farewell.includes("habit")).length).toBeLessThanOrEqual(3);
  });
});

it("falls back towards random play against someone who has read its code", () => {
  // A twin with other dice sees the same rounds, so it gives away every move that is not random.
  const dice = seededRandom("twin");
  let twin = NEW_OPPONENT;
  const cheat = ({ moves }, round) => {
    if (round > 0) twin = learn(twin, moves);
    return BEATS[chooseMove({ ...twin, netScore: 0 }, dice(round))];
  };
  expect(against(cheat, 600).net / 600).toBeGreaterThan(-0.35);
});

it("has chosen before it is told the player's move", () => {
  const replies = MOVES.map((move) => {
    const game = play(rps, { opponent: "computer" });
    return game.say("r", "y", "p", "y", "r", "y", move).events[0].moves[1];
  });
  expect(new Set(replies).size).toBe(1);
});

it("tells the habit that it found, with true counts", () => {
  expect(against(HABITS["one move"], 20).farewell).toContain("you played paper 20 times in 20.");
  expect(against(() => "r", 30).farewell).toContain("you played rock 30 times in 30.");
  expect(against(HABITS["a cycle"], 20).farewell).toContain("what beats your last move 19 times in 19.");
  expect(against(HABITS["one move"], 4).farewell).not.toContain("habit");
});

describeWith([corpus], "against people's recorded moves", () => {
  it("nets at least 0.25 a round", () => {
    const rows = readFileSync(join(corpus.path, "rps/human_vs_adaptive_bots.tsv"), "utf8").trim().split("\n");
    const games = rows.slice(1).map((row) => row.split("\t")[1].replaceAll("-", ""));
    const rounds = games.join("").length;

    const net = games.reduce(
      (sum, moves, seed) => sum + against((_, round) => moves[round], moves.length, `${seed}`).net,
      0,
    );
    expect(rounds).toBe(57_434);
    expect(net / rounds).toBeGreaterThanOrEqual(0.25);
  });
});
