import type { About } from "../../authoring.ts";

export const BUILT_IN_CASTLES = [
  { name: "ombry", label: "Castle Ombry", hint: "Collect two centuries of back taxes from the dead" },
  { name: "marl", label: "Castle Marl", hint: "Deliver a letter through a siege, with puzzles" },
] as const;

export type CastleName = (typeof BUILT_IN_CASTLES)[number]["name"];

export const about: About = {
  id: "castle",
  kind: "game",
  title: "Castle adventure",
  summary: "Tax a haunted castle, take the post to a besieged one, or write your own.",
  presets: {
    question: "Which castle?",
    offers: BUILT_IN_CASTLES.map(({ name, label, hint }) => ({ label, hint, options: { castle: name } })),
  },
};
