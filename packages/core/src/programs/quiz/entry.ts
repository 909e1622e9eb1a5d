import type { About } from "../../authoring.ts";

export const about: About = {
  id: "quiz",
  kind: "game",
  title: "DNA quiz",
  summary: "Complement, reverse, compress and expand strands. Ten points win.",
};

/** The questions of a school's unit on DNA. */
export const BIOLOGY_TYPES = ["complement", "transcribe", "translate", "replicate", "mutation"] as const;
