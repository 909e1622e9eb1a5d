import type { About } from "../../authoring.ts";

export const about: About = {
  id: "stats",
  kind: "calculator",
  title: "List statistics",
  summary: "Sort some numbers, and get their exact mean and standard deviation.",
};
