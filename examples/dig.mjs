// A small game with a board. Change something, and play it again.
import { defineProgram, fail, field, ok, pick } from "parlor/program";

const SIZE = 3;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, index) => index + 1);

/** The cells that can still be chosen. @param {number[]} holes */
const freeCells = (holes) =>
  CELLS.filter((cell) => !holes.includes(cell)).map((cell) => ({ value: `${cell}`, label: `Cell ${cell}` }));

export default defineProgram({
  id: "dig",
  title: "Dig",
  summary: "Find the buried treasure.",

  // What can happen. Only these are saved.
  events: {
    buried: { cell: field.integer() },
    dug: { cell: field.integer(), found: field.boolean() },
  },

  // The state before anything has happened, and the first events.
  initial: () => ({ treasure: 0, holes: /** @type {number[]} */ ([]) }),
  start: (_, random) => [{ type: "buried", cell: random("treasure")(1, CELLS.length) }],

  // Turns an answer into events, or refuses it.
  decide({ treasure, holes }, { text }) {
    const choice = pick(freeCells(holes), text);
    if (!choice) return fail("invalid_choice", "Choose a cell that has not been dug.");
    const cell = Number(choice.value);
    return ok([{ type: "dug", cell, found: cell === treasure }]);
  },

  // The state after one event.
  evolve: (state, event) =>
    event.type === "buried"
      ? { ...state, treasure: event.cell }
      : { ...state, holes: [...state.holes, event.cell] },

  // Null until the game is over.
  outcome: ({ treasure, holes }) =>
    holes.includes(treasure) ? { result: "won", holes: holes.length } : null,

  prompt: ({ holes }) => ({
    name: "cell",
    kind: "choice",
    text: "Where will you dig?",
    choices: freeCells(holes),
  }),
  help: { cell: "The cells are numbered from 1, at the top left." },

  // What the player may know, and a picture of it.
  view: ({ treasure, holes }) => ({ holes, found: holes.includes(treasure) ? treasure : null }),
  scene: ({ holes, found }) => ({
    rows: Array.from({ length: SIZE }, (_, row) =>
      CELLS.slice(row * SIZE, (row + 1) * SIZE).map((cell) => {
        if (cell === found) return { text: "$", label: "The treasure", tone: "good" };
        if (holes.includes(cell)) return { text: "O", label: "An empty hole" };
        return { text: "", choice: `${cell}` };
      }),
    ),
    facts: [{ label: "Holes", value: holes.length }],
  }),

  // Each event in words.
  describe(event) {
    if (event.type === "buried") return { type: "buried", text: "Treasure is buried in one of these cells." };
    return { type: "dug", text: `Cell ${event.cell} ${event.found ? "has the treasure!" : "is empty."}` };
  },
});
