import type { About } from "../../authoring.ts";

export const about: About = {
  id: "crud",
  kind: "calculator",
  title: "Green crud growth",
  summary: "It doubles every fifth day. See what it weighs, to the last digit.",
};
