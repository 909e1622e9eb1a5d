import { describe, expect, it } from "vitest";
import guess from "../../../../examples/guess.mjs";
import { accepted, play, refused, textOf } from "../../test/play.ts";
import { quiz } from "../programs/quiz/index.ts";
import { rps } from "../programs/rps/index.ts";
import { localSeat, resumeSession, startSession } from "./index.ts";

function match() {
  const game = play(rps, { opponent: "remote" });
  game.sayAs(0, "Ada");
  game.sayAs(1, "Bo");
  return game;
}

describe("prompt ids", () => {
  it("count a seat's own accepted inputs", () => {
    const game = match();
    game.sayAs(0, "help");
    game.refuse("x", 0);
    expect([game.now(0).prompt.id, game.now(1).prompt.id]).toEqual([2, 1]);
  });

  it("make a repeated input count once, even a round late", () => {
    const { session, sayAs } = match();
    const move = { seat: 0, text: "r", prompt: 1 };
    const first = accepted(session.send(move));
    sayAs(1, "s");

    expect(accepted(session.send(move)).events).toEqual(first.events);
    expect(session.turn).toBe(4);

    sayAs(0, "y");
    sayAs(1, "y");
    expect(refused(session.send(move)).code).toBe("stale_prompt");
  });

  it.each([0, 2, -1, 1.5])("refuse a different answer to prompt %s", (prompt) => {
    expect(refused(match().session.send({ seat: 0, text: "r", prompt })).code).toBe("stale_prompt");
  });
});

describe("seats", () => {
  it("refuse a seat that is not there", () => {
    const game = play(guess);
    expect(game.refuse("1", 1).code).toBe("unknown_seat");
    expect(() => game.session.history(1)).toThrow("no seat 1");
    expect(() => game.session.subscribe(-1, () => {})).toThrow("no seat -1");
  });

  it("let a waiting player quit, and do nothing else", () => {
    const game = match();
    game.sayAs(0, "r");
    expect(game.refuse("p").code).toBe("waiting");
    expect(game.say("quit").outcome.result).toBe("ended");
  });

  it("keep help private, and tell the other seat of a plain quit", () => {
    const game = play({ ...guess, seats: () => 2 });
    game.say("help");
    expect(game.say("quit")).toMatchObject({ events: [{ text: "Goodbye." }], outcome: { result: "quit" } });
    expect(textOf(game.session.history(1, 0))).toBe("The other player has left.");
  });
});

describe("subscribers", () => {
  it("hear each later turn until they stop, and no refusal", () => {
    const game = match();
    const heard = [];
    const stop = game.session.subscribe(1, ({ turn, seat }) => heard.push([turn, seat]));
    game.refuse("x");
    game.say("r");
    stop();
    game.sayAs(1, "p");
    expect(heard).toEqual([[3, 1]]);
  });

  it("hear turns in order when one of them is a bot that answers at once", () => {
    const game = match();
    const heard = [];
    game.session.subscribe(1, ({ prompt }) => prompt?.name === "move" && game.sayAs(1, "p"));
    game.session.subscribe(0, ({ turn }) => heard.push(turn));
    game.say("r");
    expect(heard).toEqual([3, 4]);
  });
});

describe("history", () => {
  it("comes in pages of 500 turns, and only the last has the present", () => {
    const game = play(guess);
    for (let turn = 0; turn < 600; turn++) game.say("help");

    expect(game.session.history(0)).toMatchObject({ turn: 499, more: true, view: null, prompt: null });
    const last = game.session.history(0, 499);
    expect([last.turn, last.more, last.events.length, last.prompt.id]).toEqual([600, undefined, 101, 600]);
  });

  it("is not cut into single turns by a large view, which only the last page carries", () => {
    const game = play({ ...guess, view: () => "x".repeat(2e6) });
    game.say("?", "?", "?");
    expect(game.session.history(0)).toMatchObject({ turn: 2, more: true });
    expect(game.session.history(0, 2).view).toHaveLength(2e6);
  });

  it("comes in pages of 1 MiB, which a local seat hands on with nothing lost", async () => {
    const game = play(quiz, { name: "Ada", length: 10_000 });
    for (let question = 0; question < 30; question++) game.say("1", "A".repeat(10_000));

    const seat = localSeat(game.session);
    const pages = [];
    seat.subscribe((page) => pages.push(page));
    await seat.send("quit");

    expect(pages.map(({ more }) => more)).toEqual([true, undefined, undefined]);
    expect(JSON.stringify(pages[0]).length).toBeLessThanOrEqual(1024 * 1024);
    const turns = pages.flatMap(({ events }) => events.map(({ turn }) => turn)).filter((turn) => turn > 0);
    expect(turns).toEqual(Array.from({ length: 61 }, (_, index) => index + 1));
  });
});

describe("limits", () => {
  it("take 32 KiB of input, counted in bytes", () => {
    expect(play(quiz).refuse("é".repeat(16 * 1024 + 1))).toMatchObject({ code: "limit_exceeded" });
    expect(play(quiz).say("é".repeat(16 * 1024)).view.name).toHaveLength(40);
  });

  it("take only an ending after 20,000 turns, and that save still opens", () => {
    const game = play(guess);
    for (let turn = 0; turn < 20_000; turn++) game.session.send({ seat: 0, text: "?" });

    expect(game.refuse("?")).toEqual({ code: "limit_exceeded", message: expect.stringContaining("20,000") });
    expect(game.say("quit").turn).toBe(20_001);
    accepted(resumeSession(guess, game.session.save()));

    const overrun = game.session.save().replace('{"type":"quit"}', '{"type":"helped","topic":"guess"}');
    const extra = '{"turn":20002,"seat":0,"input":"quit","events":[{"type":"quit"}]}\n';
    expect(refused(resumeSession(guess, overrun + extra)).message).toContain("limit on turns");
  });
});

it("gives each unseeded session its own seed", () => {
  expect(accepted(startSession(guess)).save()).not.toBe(accepted(startSession(guess)).save());
});
