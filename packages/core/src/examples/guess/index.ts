import * as z from "zod/mini";
import { defineProgram, fail, integerOption, ok } from "../../engine/index.ts";
import { isInteger } from "../../text/integer.ts";

const options = z.object({ most: z._default(integerOption("The largest number", 2, 1000), 100) });

const events = z.discriminatedUnion("type", [
  z.object({ type: z.literal("picked"), secret: z.int() }),
  z.object({ type: z.literal("guessed"), guess: z.int(), verdict: z.enum(["low", "high", "right"]) }),
]);

interface State {
  most: number;
  secret: number;
  tries: number;
  won: boolean;
}

export const guess = defineProgram<z.infer<typeof options>, State, z.infer<typeof events>, { tries: number }>(
  {
    id: "guess",
    version: 1,
    options,
    events,
    initial: ({ most }) => ({ most, secret: 0, tries: 0, won: false }),
    start: ({ most }, random) => [{ type: "picked", secret: random("secret")(1, most) }],

    decide({ most, secret }, { text }) {
      const guess = Number(text);
      if (!isInteger(text) || guess < 1 || guess > most) {
        return fail("invalid_integer", `Type a whole number from 1 to ${most}.`);
      }
      return ok([
        { type: "guessed", guess, verdict: guess < secret ? "low" : guess > secret ? "high" : "right" },
      ]);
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
  },
);
