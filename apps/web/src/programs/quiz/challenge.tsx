import { type QuestionType, USUAL_TYPES } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { playAddress } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { CopyLink } from "../../ui/copy-button.tsx";

interface ChallengeProps {
  seed: string;
  length: number;
  offered: QuestionType[];
}

/** A link that gives a friend the same strands, which depend only on the seed and the length. */
export function Challenge({ seed, length, offered }: ChallengeProps): VNode {
  const questions: Record<string, string> =
    offered.join() === USUAL_TYPES.join() ? {} : { questions: offered.join() };
  const url = usePublicLink(playAddress("quiz", { length, seed, ...questions }));

  return (
    <details class="drawer">
      <summary>Challenge a friend</summary>
      <div class="stack tight">
        <p class="hint">Whoever opens this link gets the same strands as you, in any order they choose.</p>
        <CopyLink url={url} label="Link to the same strands" />
      </div>
    </details>
  );
}
