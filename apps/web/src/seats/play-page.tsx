import { optionsFromText, optionsJsonSchema, type Registry, startSession } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { loadBoard } from "../dialogue/board.ts";
import { playAddress } from "../shell/addresses.ts";
import { ProblemPage } from "../shell/problem-page.tsx";
import { usePrograms } from "../shell/programs.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { readGame } from "../storage/database.ts";
import { findGame, newGameId, openGame } from "./local/games.ts";
import { LocalGame } from "./local/local-game.tsx";

interface PlayPageProps {
  program: string;
  /** This route's own. The location's is already the next page's while that one is being fetched. */
  query: Record<string, string>;
}

/**
 * `/play/PROGRAM`. The address first gains a `game` id, which is what reloading, back and forward, and a
 * second tab all come back to. An id that this browser does not know starts a game from the rest of the query.
 */
export function PlayPage({ program, query }: PlayPageProps): VNode | null {
  const programs = usePrograms();
  const { route } = useLocation();
  const { game } = query;

  useLayoutEffect(() => {
    if (!game) route(playAddress(program, { ...query, game: newGameId() }), true);
  }, [game, program]);

  // A new game of the same program is a new page too, which the router does not see.
  useLayoutEffect(() => scrollTo(0, 0), [game]);

  // The last screen stays until the next is ready, so that changing an option does not flash.
  return useLoaded(async () => (game ? openScreen(programs, program, game, query) : null), game) ?? null;
}

async function openScreen(
  programs: Registry,
  programId: string,
  id: string,
  query: Record<string, string>,
): Promise<VNode> {
  const [program, board, found] = await Promise.all([
    programs.load(programId),
    loadBoard(programId),
    findGame(programs, id),
  ]);
  if (!program.ok) return <ProblemPage title="No such game" message={program.error.message} />;
  if (found && !found.ok)
    return <ProblemPage title="This save cannot be opened" message={found.error.message} />;

  if (found) {
    const { session } = found.value;
    return <LocalGame key={id} game={found.value} board={await loadBoard(session.program)} />;
  }

  if (await hasSeat(id)) return hosted(id, { program: programId });

  const options = optionsFromText(optionsJsonSchema(program.value), query);
  const started = startSession(program.value, { seed: query.seed, options });
  if (!started.ok) {
    return (
      <ProblemPage title="This link cannot start a game" message={started.error.message}>
        <a class="button primary" href={playAddress(programId)}>
          Start without its options
        </a>
      </ProblemPage>
    );
  }

  if (started.value.seats > 1) return hosted(id, { program: programId, options, seed: query.seed });

  return <LocalGame key={id} game={await openGame(programs, id, started.value)} board={board} />;
}

async function hasSeat(id: string): Promise<boolean> {
  return (await readGame(id).catch(() => undefined))?.seat !== undefined;
}

/** Two seats need a server, and only then is its client loaded. */
async function hosted(id: string, request: SessionRequest): Promise<VNode> {
  const { HostedGame } = await import("./remote/hosted-game.tsx");
  return <HostedGame key={id} id={id} request={request} />;
}
