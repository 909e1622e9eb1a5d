// A party game with secrets. Try it at one keyboard: parlor play ./lowest.mjs --players 4
import { defineProgram, fail, field, integerOption, isInteger, ok } from "parlor/program";

const MOST = 1_000_000;

/** Each seat's number, or null until it has chosen. @typedef {(number | null)[]} Numbers */

/** The seat with the lowest number that nobody else chose, or null. @param {Numbers} numbers */
function winnerOf(numbers) {
  const unique = numbers.filter((number) => numbers.indexOf(number) === numbers.lastIndexOf(number));
  return unique.length > 0 ? numbers.indexOf(Math.min(...unique.map(Number))) : null;
}

export default defineProgram({
  id: "lowest",
  title: "Lowest",
  summary: "Everyone picks a secret number. The lowest that nobody else picked wins.",

  options: { players: integerOption("How many play", { min: 3, max: 8, default: 3 }) },
  events: { began: {}, chose: { seat: field.integer(0, 7), number: field.integer(1, MOST) } },

  seats: ({ players }) => players,
  initial: ({ players }) => /** @type {Numbers} */ (Array(players).fill(null)),
  start: () => [{ type: "began" }],

  decide(_, { seat, text }) {
    const number = Number(text);
    if (isInteger(text) && number >= 1 && number <= MOST) return ok([{ type: "chose", seat, number }]);
    return fail("invalid_integer", "Type a whole number from 1 to a million.");
  },

  evolve: (numbers, event) => (event.type === "chose" ? numbers.with(event.seat, event.number) : numbers),
  allows: (numbers, event) => event.type === "began" || numbers[event.seat] === null,

  prompt: (numbers, seat) =>
    numbers[seat] === null
      ? { name: "number", kind: "integer", text: "Your secret number", secret: true }
      : null,
  help: {
    number:
      "The lowest whole number that nobody else picks wins. 1 is the lowest, and the likeliest to clash.",
  },

  // The numbers are shown only once all of them are in.
  view(numbers, seat) {
    const isOver = !numbers.includes(null);
    return {
      seat,
      ready: numbers.map((number) => number !== null),
      numbers: isOver ? numbers : null,
      winner: isOver ? winnerOf(numbers) : null,
    };
  },

  scene: ({ seat, ready, numbers, winner }) => ({
    rows: ready.map((isReady, player) => [
      { text: `Player ${player + 1}${player === seat ? " (you)" : ""}` },
      {
        text: `${numbers?.[player] ?? (isReady ? "ready" : "thinking")}`,
        tone: player === winner ? "good" : undefined,
      },
    ]),
  }),

  outcome(numbers) {
    if (numbers.includes(null)) return null;
    const winner = winnerOf(numbers);
    return { result: winner === null ? "draw" : "won", winner };
  },

  describe: (event, seat) =>
    event.type === "began"
      ? { type: "began", text: `You are Player ${seat + 1}. The lowest number that nobody else picks wins.` }
      : { type: "chose", seat: event.seat, text: `Player ${event.seat + 1} has chosen.` },
});
