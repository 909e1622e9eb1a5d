import type { Extension } from "../../catalog.ts";

export const quiz: Extension = {
  examples: {
    parlor: [["parlor quiz", "take the DNA quiz"]],
    play: [
      ["parlor play quiz --length 8", "strands of eight bases"],
      ["parlor play quiz --questions complement,reverse", "only those two"],
      ["parlor play quiz --questions transcribe,translate", "from DNA to protein"],
    ],
  },
  styling: async () => (await import("./styling.ts")).styling,
};
