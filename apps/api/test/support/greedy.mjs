// A program that takes as much time, memory or room as it is asked to.
import { defineProgram, field, integerOption, ok, textOption } from "@parlor/core/authoring";

function work(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}

export default defineProgram({
  id: "greedy",
  title: "Greedy",
  options: {
    ms: integerOption("How long its setup takes", { min: 0, max: 60_000, default: 0 }),
    vice: textOption("hoard or throw", { default: "" }),
  },
  events: { said: { letters: field.integer() } },
  setup: {
    schema: field.integer(),
    from({ ms, vice }) {
      work(ms);
      if (vice === "throw") throw new Error("A secret");
      if (vice === "hoard") return ok(Array.from({ length: 1_000 }, () => Array(100_000).fill(0)).length);
      return ok(ms);
    },
  },

  initial: () => ({}),
  start: () => [{ type: "said", letters: 1 }],
  decide(_state, { text }) {
    const [command, amount] = text.split(" ");
    if (command === "work") work(Number(amount));
    return ok([{ type: "said", letters: command === "say" ? Number(amount) : 1 }]);
  },
  evolve: (state) => state,
  prompt: () => ({ name: "command", kind: "text", text: "work MS, or say LETTERS" }),
  help: { command: "Ask for too much." },
  view: () => ({}),
  outcome: () => null,
  describe: ({ letters }) => ({ type: "said", text: "x".repeat(letters) }),
});
