import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Page } from "../shell/page.tsx";
import { listGames } from "../storage/records.ts";

/** For a link that this browser has opened before: return to one of its games, or start another. */
export async function offerToContinue(
  fragment: string,
  goTo: (id: string) => void,
  startAfresh: () => Promise<VNode>,
): Promise<VNode> {
  const earlier = (await listGames().catch(() => []))
    .filter((game) => game.fragment === fragment)
    .sort((first, second) => second.playedAt - first.playedAt);
  if (earlier.length === 0) return startAfresh();

  return (
    <Page title="You have opened this link before" narrow>
      <div class="card stack">
        {earlier.map(({ id, progress, turn, finished }) => (
          <div key={id} class="row spread">
            <p id={id}>
              {progress} · {counted(turn, "turn")}
            </p>
            <button type="button" class="button primary" aria-describedby={id} onClick={() => goTo(id)}>
              {finished ? "See how it ended" : "Continue"}
            </button>
          </div>
        ))}
        <div class="row">
          <button type="button" class="button" onClick={startAfresh}>
            Start a new game
          </button>
        </div>
      </div>
    </Page>
  );
}
