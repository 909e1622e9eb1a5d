import type { About } from "../../authoring.ts";

export const about: About = {
  id: "rps",
  kind: "game",
  title: "Paper, rock, scissors",
  summary: "Play a friend, near or far, or a computer that learns your habits.",
  presets: {
    question: "Against whom?",
    offers: [
      { label: "The computer", hint: "it learns your habits", options: { opponent: "computer" } },
      { label: "A friend at this keyboard", hint: "moves are hidden", options: { opponent: "local" } },
    ],
  },
};
