import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Page } from "../shell/page.tsx";
import { listGames } from "../storage/records.ts";

/** For a link that this browser has opened before: return to the latest game, or start another. */
export async function offerToContinue(
  fragment: string,
  goTo: (id: string) => void,
  startAfresh: () => Promise<VNode>,
): Promise<VNode> {
  const [earlier] = (await listGames().catch(() => []))
    .filter((game) => game.fragment === fragment)
    .sort((first, second) => second.playedAt - first.playedAt);
  if (!earlier) return startAfresh();

  return (
    <Page title="You have opened this link before" narrow>
      <div class="card stack">
        <p class="prose">
          {earlier.progress} · {counted(earlier.turn, "turn")}
        </p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => goTo(earlier.id)}>
            {earlier.finished ? "See how it ended" : "Continue"}
          </button>
          <button type="button" class="button" onClick={startAfresh}>
            Start a new game
          </button>
        </div>
      </div>
    </Page>
  );
}
