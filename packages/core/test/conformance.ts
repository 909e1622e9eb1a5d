// What every program must do, checked by seeded random play.
import { describe, expect, it } from "vitest";
import { optionsJsonSchema, resumeSession } from "../src/engine/index.ts";
import { seededRandom } from "../src/engine/random.ts";
import { PROMPT_KINDS } from "../src/engine/update.ts";
import { accepted, around, play } from "./play.ts";

const GAMES = 8;
const MOST_TURNS = 30;

const ANSWERS = {
  text: ["Ada", "", "<b>x</b>", "help"],
  integer: ["1", "2", "3", "7", "50", "-1"],
  decimal: ["1", "2.5", "10", "0", "-1"],
  strand: ["A", "ACG", "tt", "GATTACA"],
};
const NONSENSE = ["constructor", "__proto__", "toString", "\u001b[2J", "\0", "", "1e999", "x".repeat(40_000)];

export function conforms(program) {
  describe.each(variations(program))(`${program.id} with %j`, (options) => {
    const games = Array.from({ length: GAMES }, (_, index) =>
      playAtRandom(program, options, `game ${index}`),
    );

    /** Calls back at every prompt of every game, with a function that forks the game at that point. */
    function atEveryPrompt(check) {
      for (const { seed, inputs } of games) {
        for (const [index, { seat }] of inputs.entries()) {
          const fork = () => replay(program, options, seed, inputs.slice(0, index));
          check(fork, seat, fork().now(seat).prompt);
        }
      }
    }

    it("gives the same updates for the same seed and inputs", () => {
      for (const { seed, inputs, session } of games) {
        expect(histories(replay(program, options, seed, inputs).session)).toEqual(histories(session));
      }
    });

    it("resumes from a save at any turn, and goes on as the unbroken game did", () => {
      for (const { seed, inputs, session } of games) {
        for (let cut = 0; cut <= inputs.length; cut += 3) {
          const save = replay(program, options, seed, inputs.slice(0, cut)).session.save();
          const resumed = accepted(resumeSession(program, save)).session;
          for (const input of inputs.slice(cut)) accepted(resumed.send(input));

          expect(resumed.save()).toBe(session.save());
          expect(histories(resumed)).toEqual(histories(session));
        }
      }
    });

    it("sends plain JSON, with text for every event, and never the seed", () => {
      for (const { seed, session } of games) {
        for (const update of histories(session)) {
          expect(JSON.parse(JSON.stringify(update))).toEqual(update);
          expect(JSON.stringify(update)).not.toContain(seed);
          for (const { text } of update.events) expect(text).toMatch(/^[^\p{Cc}]+(\n[^\p{Cc}]*)*$/u);
        }
      }
    });

    it("changes nothing when it refuses, and says why", () => {
      atEveryPrompt((fork, seat) => {
        let game = fork();
        for (const text of NONSENSE) {
          const before = JSON.stringify([game.session.save(0), game.now(seat)]);
          const result = game.session.send({ seat, text });
          if (result.ok) {
            game = fork();
            continue;
          }
          expect(JSON.stringify([game.session.save(0), game.now(seat)])).toBe(before);
          expect(`${result.error.code} ${result.error.message}`).toMatch(/^[a-z_]+ [^\p{Cc}]{10,400}$/u);
        }
      });
    });

    it("understands every choice that it offers, by value and by label", () => {
      atEveryPrompt((fork, seat, prompt) => {
        expect(PROMPT_KINDS).toContain(prompt.kind);
        for (const { value, label } of prompt.choices ?? []) {
          expect(fork().sayAs(seat, ` ${label.toUpperCase()} `)).toEqual(fork().sayAs(seat, value));
        }
      });
    });

    it("helps and quits at every prompt but a name", () => {
      atEveryPrompt((fork, seat, prompt) => {
        if (prompt.verbatim) return;
        const game = fork();

        const helped = game.sayAs(seat, "?");
        expect(helped.events[0].text).not.toContain("undefined");
        expect(helped.prompt).toEqual({ ...prompt, id: prompt.id + 1 });

        expect(game.sayAs(seat, "QUIT")).toMatchObject({
          prompt: null,
          outcome: { result: expect.any(String) },
        });
        expect(game.refuse("quit", seat).code).toBe("session_ended");
        accepted(resumeSession(program, game.session.save()));
      });
    });

    if (games[0].session.seats === 1) return;

    it("shows one seat nothing of the other's secret", () => {
      atEveryPrompt((fork, seat, prompt) => {
        const other = 1 - seat;
        if (!prompt.secret || !fork().now(other).prompt) return;

        const seen = prompt.choices.map(({ value }) => {
          const game = fork();
          const heard = [];
          game.session.subscribe(other, (update) => heard.push(update));
          game.sayAs(seat, value);
          game.sayAs(other, "quit");
          return JSON.stringify([heard, game.session.history(other)]);
        });
        expect(new Set(seen).size).toBe(1);
      });
    });
  });
}

/** The default options, and then each value of each option that has a fixed list. */
function variations(program) {
  const listed = Object.entries(optionsJsonSchema(program).properties).flatMap(([name, option]) =>
    (option.enum ?? []).filter((value) => value !== option.default).map((value) => ({ [name]: value })),
  );
  return [{}, ...listed];
}

function playAtRandom(program, options, seed) {
  const roll = seededRandom(seed)("player");
  const any = (list) => list[roll(0, list.length - 1)];
  const { session, now } = play(program, options, seed);

  const inputs = [];
  for (let attempt = 0; attempt < MOST_TURNS && !now().outcome; attempt++) {
    const seat = any(seatsOf(session).filter((candidate) => now(candidate).prompt));
    const { choices, kind } = now(seat).prompt;
    // The last choice is often the one that stops, so it is drawn less.
    const text = choices ? any([...choices, ...choices.slice(0, -1), choices[0]]).value : any(ANSWERS[kind]);
    if (session.send({ seat, text }).ok) inputs.push({ seat, text });
  }
  expect(inputs).not.toHaveLength(0);
  return { seed, inputs, session };
}

const openings = new Map();

/** A game after some inputs. It starts from a save of turn 0, so that set-up work is not repeated. */
function replay(program, options, seed, inputs) {
  const key = JSON.stringify([program.id, options, seed]);
  if (!openings.has(key)) openings.set(key, play(program, options, seed).session.save());

  const game = around(accepted(resumeSession(program, openings.get(key))).session);
  for (const { seat, text } of inputs) game.sayAs(seat, text);
  return game;
}

function seatsOf(session) {
  return Array.from({ length: session.seats }, (_, seat) => seat);
}

function histories(session) {
  return seatsOf(session).map((seat) => session.history(seat));
}
