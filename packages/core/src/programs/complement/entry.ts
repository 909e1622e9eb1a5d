import type { About } from "../../authoring.ts";

export const about: About = {
  id: "complement",
  kind: "calculator",
  title: "DNA complement",
  summary: "The complement and reverse complement of a strand.",
};
