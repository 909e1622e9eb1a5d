// Play it with: parlor play ./guess.mjs --most 20
import { defineProgram, fail, field, integerOption, isInteger, ok } from "parlor/program";

export default defineProgram({
  id: "guess",
  title: "Guess",
  summary: "Find my number.",

  options: {
    most: integerOption("The largest number", { min: 2, max: 1000, default: 100 }),
  },
  events: {
    picked: { secret: field.integer() },
    guessed: { guess: field.integer(), verdict: field.oneOf("low", "high", "right") },
  },

  initial: ({ most }) => ({ most, secret: 0, tries: 0, won: false }),
  start: ({ most }, random) => [{ type: "picked", secret: random("secret")(1, most) }],

  decide({ most, secret }, { text }) {
    const guess = Number(text);
    if (!isInteger(text) || guess < 1 || guess > most) {
      return fail("invalid_integer", `Type a whole number from 1 to ${most}.`);
    }
    const verdict = guess < secret ? "low" : guess > secret ? "high" : "right";
    return ok([{ type: "guessed", guess, verdict }]);
  },

  evolve: (state, event) =>
    event.type === "picked"
      ? { ...state, secret: event.secret }
      : { ...state, tries: state.tries + 1, won: event.verdict === "right" },

  prompt: () => ({ name: "guess", kind: "integer", text: "Your guess" }),
  help: { guess: "Guess the middle of what is left." },
  view: ({ tries }) => ({ tries }),
  outcome: ({ won, tries }) => (won ? { result: "won", tries } : null),

  describe: (event, _seat, { most }) =>
    event.type === "picked"
      ? { type: "picked", text: `I am thinking of a number from 1 to ${most}.` }
      : { ...event, text: event.verdict === "right" ? "That is it!" : `Too ${event.verdict}.` },
});
