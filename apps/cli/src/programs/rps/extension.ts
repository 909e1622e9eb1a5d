import type { RpsView } from "@parlor/core/programs/rps";
import type { Extension } from "../../catalog.ts";
import type { Styling } from "../../dialogue/screen.ts";

const styling: Styling<RpsView> = {
  status: ({ score, matches }, { name }) => {
    const won = matches.some((count) => count > 0) ? `, matches ${matches.join("-")}` : "";
    return name === "move" ? `score ${score.join("-")}${won}` : undefined;
  },
};

export const rps: Extension = {
  examples: {
    parlor: [["parlor rps --opponent computer", "play an opponent that learns"]],
    play: [
      ["parlor play rps --opponent remote --server URL", "invite a friend"],
      ["printf 'r\\ns\\nn\\n' | parlor play rps --json", "one update a line, for bots"],
    ],
  },
  styling: async () => styling,
};
