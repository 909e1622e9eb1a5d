// A game with a board. Try both seats at one keyboard: parlor play ./tictactoe.mjs
import { defineProgram, fail, field, ok, pick } from "parlor/program";

const MARKS = ["X", "O"];
const TONES = /** @type {const} */ (["first", "second"]);
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) => [...line].map(Number));

/** Each cell holds the seat that took it, or null. @typedef {(number | null)[]} Cells */

/** @param {Cells} cells */
const seatToMove = (cells) => cells.filter((cell) => cell !== null).length % 2;

/** @param {Cells} cells */
const freeCells = (cells) =>
  cells.flatMap((cell, index) =>
    cell === null ? { value: `${index + 1}`, label: `Cell ${index + 1}` } : [],
  );

export default defineProgram({
  id: "tictactoe",
  title: "Tic-tac-toe",
  summary: "Take turns, and get three in a row.",

  events: { began: {}, marked: { seat: field.integer(0, 1), cell: field.integer(1, 9) } },

  seats: () => 2,
  initial: () => /** @type {Cells} */ (Array(9).fill(null)),
  start: () => [{ type: "began" }],

  decide(cells, { seat, text }) {
    const choice = pick(freeCells(cells), text);
    if (!choice) return fail("invalid_choice", "Choose a free cell, by its number from 1 to 9.");
    return ok([{ type: "marked", seat, cell: Number(choice.value) }]);
  },

  evolve: (cells, event) => (event.type === "marked" ? cells.with(event.cell - 1, event.seat) : cells),
  allows: (cells, event) =>
    event.type === "began" || (event.seat === seatToMove(cells) && cells[event.cell - 1] === null),

  prompt: (cells, seat) =>
    seat === seatToMove(cells)
      ? { name: "cell", kind: "choice", text: "Which cell?", choices: freeCells(cells) }
      : null,
  help: { cell: "The cells are 1 to 9, from the top left. Three in a row, a column or a diagonal win." },
  view: (cells, seat) => ({ cells, seat }),

  scene: ({ cells, seat }) => ({
    rows: [0, 3, 6].map((first) =>
      cells.slice(first, first + 3).map((owner, column) => {
        const choice = `${first + column + 1}`;
        if (owner === null) return { text: "", label: `Cell ${choice}, free`, choice };
        return {
          text: `${MARKS[owner]}`,
          label: `Cell ${choice}, ${MARKS[owner]}`,
          tone: TONES[owner],
          choice,
        };
      }),
    ),
    facts: [{ label: "You play", value: `${MARKS[seat]}` }],
  }),

  outcome(cells) {
    const winner = [0, 1].find((seat) => LINES.some((line) => line.every((index) => cells[index] === seat)));
    if (winner !== undefined) return { result: "won", winner };
    return cells.includes(null) ? null : { result: "draw" };
  },

  describe: (event) =>
    event.type === "began"
      ? { type: "began", text: "Get three in a row. Player 1 is X, and goes first." }
      : { ...event, text: `${MARKS[event.seat]} took cell ${event.cell}.` },
});
