import { type QuizView, USUAL_TYPES } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { playAddress } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { CopyLink } from "../../ui/copy-button.tsx";
import { Drawer } from "../../ui/drawer.tsx";

/** A link that gives a friend the same strands. */
export function Challenge({
  seed,
  view: { length, offered, each, mistake },
}: {
  seed: string;
  view: QuizView;
}): VNode {
  const questions = offered.join() === USUAL_TYPES.join() ? null : offered.join();
  const url = usePublicLink(playAddress("quiz", { length, seed, questions, each, mistake }));

  return (
    <Drawer summary="Challenge a friend">
      <p class="hint">Whoever opens this link gets the same strands as you, in any order they choose.</p>
      <CopyLink url={url} label="Link to the same strands" />
    </Drawer>
  );
}
