import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Page } from "../shell/page.tsx";
import { listGames } from "../storage/database.ts";
import { Button } from "../ui/button.tsx";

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
            <Button
              variant="primary"
              label={finished ? "See how it ended" : "Continue"}
              aria-describedby={id}
              onClick={() => goTo(id)}
            />
          </div>
        ))}
        <div class="row">
          <Button label="Start a new game" onClick={startAfresh} />
        </div>
      </div>
    </Page>
  );
}
