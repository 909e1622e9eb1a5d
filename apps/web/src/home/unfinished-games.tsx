import type { Registry } from "@parlor/core/engine";
import { counted, uniqueNames } from "@parlor/core/text";
import type { VNode } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { watchForRematch } from "../seats/remote/seats.ts";
import { joinAddress, playAddress } from "../shell/addresses.ts";
import { usePrograms } from "../shell/programs.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { deleteGame, type GameRecord, listGames } from "../storage/database.ts";
import { Button } from "../ui/button.tsx";

const SHOWN_AT_FIRST = 3;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;
const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function UnfinishedGames(): VNode | null {
  const programs = usePrograms();
  const [version, reload] = useReducer<number, void>((count) => count + 1, 0);
  const [showsAll, setShowsAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const games = useLoaded(listUnfinished, version) ?? [];
  useEffect(() => watchForRematch(reload), []);
  if (games.length === 0) return null;
  const unique = uniqueNames();
  // Rows that would look alike are numbered from the oldest.
  const rows = games
    .toReversed()
    .map((game) => ({ game, title: titleOf(programs, game), details: unique(detailsOf(game)) }))
    .reverse();

  async function remove(game: GameRecord): Promise<void> {
    if (!confirm(`Remove this game of ${titleOf(programs, game)} from this browser? That cannot be undone.`))
      return;

    await deleteGame(game.id);
    reload();
    (games.length > 1 ? heading.current : document.querySelector("h1"))?.focus();
  }

  return (
    <section class="stack tight">
      <div class="row spread">
        <h2 ref={heading} class="eyebrow" tabIndex={-1}>
          Continue
        </h2>
        {games.length > SHOWN_AT_FIRST && (
          <Button
            variant="quiet"
            label={showsAll ? "Show fewer" : `Show all ${games.length}`}
            onClick={() => setShowsAll(!showsAll)}
          />
        )}
      </div>
      <ul class="programs stack">
        {rows.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ game, title, details }) => (
          <li key={game.id} class="unfinished">
            <a href={game.code ? joinAddress(game.code) : playAddress(game.program ?? "", { game: game.id })}>
              <strong>
                <span class="visually-hidden">Continue </span>
                {title}
              </strong>
              <span class="hint">{details}</span>
            </a>
            <Button
              variant="quiet"
              icon="cross"
              aria-label={`Remove ${title}, ${details}`}
              onClick={() => remove(game)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function detailsOf({ progress, seat, turn, playedAt }: GameRecord): string {
  return [progress, seat ? "Online" : counted(turn, "turn"), WHEN.format(playedAt)]
    .filter(Boolean)
    .join(" · ");
}

function titleOf(programs: Registry, { program = "", title }: GameRecord): string {
  return programs.find(program)?.title ?? title ?? program;
}

/**
 * The latest first, with lost games and unplayed invitations after those in progress. A game with nothing in it to
 * continue is left out, and deleted after a day.
 */
async function listUnfinished(): Promise<GameRecord[]> {
  const games = await listGames().catch(() => []);
  const isUnplayed = ({ turn, seat, isDisposable = false }: GameRecord): boolean =>
    turn === 0 && (seat ? !seat.session : isDisposable);

  const stale = games.filter((game) => isUnplayed(game) && game.playedAt < Date.now() - DAY_MILLISECONDS);
  await Promise.allSettled(stale.map(({ id }) => deleteGame(id)));

  const isIdle = ({ isLost, seat, turn }: GameRecord): number =>
    Number(isLost || (turn === 0 && !!seat?.invite));
  return games
    .filter((game) => !game.finished && !isUnplayed(game) && game.program)
    .sort((first, second) => isIdle(first) - isIdle(second) || second.playedAt - first.playedAt);
}
