import { type CastleView, endingNumber } from "@parlor/core/programs/castle";
import type { VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { database } from "../../storage/database.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import type { CastleStores, EndingRecord } from "./stores.ts";

export function MoreCastles(): VNode {
  return (
    <nav class="card stack tight" aria-label="Castles">
      <h2 class="eyebrow">Castles</h2>
      <ul class="stack tight">
        {SHORTCUTS.map(({ href, label, hint }) => (
          <li key={href} class="castle-offer row">
            <a href={href}>{label}</a> <span class="hint">{hint}</span>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export const ENDING_KINDS = new Map([
  ["treasure", "Treasure"],
  ["exit", "A way out"],
  ["doom", "Doom"],
]);

/** Every ending of this castle that has been reached in this browser. */
export function Endings({ game: { view, outcome } }: { game: Game<CastleView> }): VNode | null {
  const kind = outcome?.result ?? "";
  const reached = ENDING_KINDS.has(kind)
    ? [{ castle: view.title, room: view.room, name: view.name, kind }]
    : [];
  // Without storage, this game's own ending is all that is known.
  const stored = useLoaded(() => collect(view.title, reached).catch(() => reached), kind);
  // Ignore endings that were renamed or removed, or that belong to another castle with this title.
  const found = stored?.filter((ending) => view.endings.includes(endingNumber(ending)));
  if (!found?.length) return null;

  return (
    <section class="card stack tight" aria-label="Endings found">
      <h2 class="eyebrow">
        Endings found: {found.length} of {view.endings.length}
      </h2>
      <ul class="endings">
        {found.map(({ room, name, kind }) => (
          <li key={room} class={`ending well ${kind}`}>
            <strong>{name}</strong> <span class="hint">{ENDING_KINDS.get(kind)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

async function collect(castle: string, reached: EndingRecord[]): Promise<EndingRecord[]> {
  const open = await database<CastleStores>();
  for (const ending of reached) await open.put("endings", ending);
  return (await open.getAll("endings")).filter((ending) => ending.castle === castle);
}
