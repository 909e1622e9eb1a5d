import type { RpsView } from "@parlor/core/programs/rps";
import type { VNode } from "preact";
import { playAddress } from "../../shell/addresses.ts";
import { Tabs } from "../../ui/segmented.tsx";

type Options = Pick<RpsView, "opponent" | "bestOf">;

const OPPONENTS: { opponent: Options["opponent"]; label: string }[] = [
  { opponent: "local", label: "Two players" },
  { opponent: "computer", label: "Computer" },
  { opponent: "remote", label: "Invite a friend" },
];

const MATCH_LENGTHS = [1, 3, 5, 7];

/** Links that start a new game with other options. The current game stays saved, and Back returns to it. */
export function Setup(current: Options): VNode {
  const tab = (label: string, change: Partial<Options>) => {
    const options = { ...current, ...change };
    const isCurrent = options.opponent === current.opponent && options.bestOf === current.bestOf;
    return { label, href: playAddress("rps", options), isCurrent };
  };

  return (
    <div class="rps-setup">
      <Tabs label="Opponent" tabs={OPPONENTS.map(({ opponent, label }) => tab(label, { opponent }))} />
      <Tabs
        label="Length of the match"
        tabs={MATCH_LENGTHS.map((bestOf) => tab(bestOf === 1 ? "1 round" : `Best of ${bestOf}`, { bestOf }))}
      />
    </div>
  );
}
