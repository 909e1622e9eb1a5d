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
    vice: textOption("What its setup does wrong", { default: "" }),
  },
  events: { said: { letters: field.integer() } },
  setup: {
    schema: field.integer(),
    from({ ms, vice }) {
      work(ms);
      if (vice === "grow") for (const list = []; ; ) list.push(list.length + 0.5);
      if (vice === "bytes") for (const list = []; list.length < 100; ) list.push(Buffer.alloc(10_000_000, 1));
      if (vice === "chat") process.send("ready");
      if (vice === "reject") void Promise.reject(new Error("No await"));
      if (vice === "exit") process.exit(1);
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
    if (command === "reject") void Promise.reject(new Error("No await"));
    if (command === "timer") setTimeout(() => JSON.parse("{"));
    return ok([{ type: "said", letters: command === "say" ? Number(amount) : 1 }]);
  },
  // Two counts of letters are special: 4 takes that many milliseconds, and 300 makes a board of that side.
  evolve(state, { letters }) {
    if (letters === 4) work(letters);
    return letters === 300
      ? { board: Array.from({ length: letters }, () => Array(letters).fill(0.5)) }
      : state;
  },
  prompt: () => ({ name: "command", kind: "text", text: "work MS, or say LETTERS" }),
  help: { command: "Ask for too much." },
  view: () => ({}),
  outcome: () => null,
  describe: ({ letters }) => ({ type: "said", text: "x".repeat(letters) }),
});
