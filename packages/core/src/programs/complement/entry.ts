import type { About } from "../../authoring.ts";

export const about: About = {
  id: "complement",
  kind: "calculator",
  title: "DNA complement",
  summary: "A strand's complement and reverse complement, its mRNA and its protein.",
};
