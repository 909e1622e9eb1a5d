import type { About } from "../../authoring.ts";

export const about: About = {
  id: "castle",
  kind: "game",
  title: "Castle adventure",
  summary: "Collect the back taxes of a haunted castle, or play one that you wrote.",
};
