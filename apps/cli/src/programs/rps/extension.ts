import type { RpsView } from "@parlor/core/programs/rps";
import type { Styling } from "../../dialogue/styling.ts";
import type { Extension } from "../../suite.ts";

const styling: Styling<RpsView> = {
  status: ({ score }, { name }) => (name === "move" ? `score ${score.join("-")}` : undefined),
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
