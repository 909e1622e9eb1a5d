// A game for two seats, which a server joins: parlor-server --program ./nim.mjs
import { defineProgram, fail, field, integerOption, ok, pick } from "parlor/program";

/** @param {number} count */
const inWords = (count) => (count === 1 ? "1 stone" : `${count} stones`);

/** @param {number} left */
const takes = (left) =>
  [1, 2, 3].slice(0, left).map((count) => ({ value: String(count), label: `Take ${inWords(count)}` }));

export default defineProgram({
  id: "nim",
  title: "Nim",
  summary: "Take turns at a pile of stones. Whoever takes the last one wins.",

  options: {
    stones: integerOption("How many stones the pile starts with", { min: 1, max: 100, default: 15 }),
  },
  events: {
    piled: {},
    took: { seat: field.integer(0, 1), count: field.integer(1, 3), left: field.integer(0) },
  },
  seats: () => 2,

  initial: ({ stones }) => ({ left: stones, next: 0 }),
  start: () => [{ type: "piled" }],

  decide({ left }, { seat, text }) {
    const choice = pick(takes(left), text);
    if (!choice) return fail("invalid_choice", `Take from 1 to ${inWords(Math.min(left, 3))}.`);

    const count = Number(choice.value);
    return ok([{ type: "took", seat, count, left: left - count }]);
  },

  evolve: (state, event) => (event.type === "took" ? { left: event.left, next: 1 - event.seat } : state),
  allows: ({ left, next }, event) =>
    event.type === "piled" || (event.seat === next && event.left === left - event.count),

  // The seat whose turn it is not gets no prompt, and waits.
  prompt: ({ left, next }, seat) =>
    seat === next ? { name: "take", kind: "choice", text: "How many?", choices: takes(left) } : null,
  help: { take: "Take 1, 2 or 3 stones. Whoever takes the last one wins." },
  view: ({ left }) => ({ left }),
  progress: ({ left }) => `${inWords(left)} left`,
  outcome: ({ left, next }) => (left === 0 ? { result: "ended", winner: 1 - next } : null),

  describe(event, seat, { stones }) {
    if (event.type === "piled") {
      const first = seat === 0 ? "You go" : "Your opponent goes";
      return {
        type: "piled",
        text: `The pile has ${inWords(stones)}, and the last one wins. ${first} first.`,
      };
    }

    const isOwn = event.seat === seat;
    const ending = isOwn ? "You win!" : "You lose.";
    const after = event.left === 0 ? ending : `That leaves ${inWords(event.left)}.`;
    return { ...event, text: `${isOwn ? "You" : "Your opponent"} took ${event.count}. ${after}` };
  },
});
