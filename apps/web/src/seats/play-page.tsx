import {
  optionsFromText,
  optionsJsonSchema,
  type Registry,
  type Result,
  startSession,
} from "@parlor/core/engine";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { loadBoard } from "../dialogue/load-board.ts";
import { playAddress } from "../shell/addresses.ts";
import { ProblemPage } from "../shell/problem-page.tsx";
import { usePrograms } from "../shell/programs.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { BadLinkPage } from "./bad-link.tsx";
import { findGame, newGameId, openGame } from "./local/games.ts";
import { LocalGame } from "./local/local-game.tsx";
import type { SavedGame } from "./local/saved-game.ts";

interface PlayPageProps {
  program: string;
  /** This route's query. The location's may already belong to the next page while that is loading. */
  query: Record<string, string>;
}

/**
 * `/play/PROGRAM` starts a game from its query. The address then gains a `game` id, by which a reload, Back or a
 * second tab returns to it. An unknown id starts a game only if the fragment holds options, as a shared link's
 * does.
 */
export function PlayPage({ program, query: { game, ...query } }: PlayPageProps): VNode | null {
  const programs = usePrograms();
  const { route } = useLocation();

  // A new game of the same program is a new page too, which the router does not see.
  useLayoutEffect(() => scrollTo(0, 0), [game]);

  async function open(): Promise<VNode> {
    const from = location.href;
    // A link that ends a sentence may bring its punctuation along.
    const hash = location.hash.replace(/(%(20|22|3E)|[.,;:!?)\]'])+$/, "");
    const link = { program, query };
    const found = game ? await findGame(programs, game) : undefined;
    const isOtherLink = found?.ok && hash !== "" && hash !== found.value.fragment;
    if (found && !isOtherLink) return returnTo(found);

    const shared = hash ? await (await loadBoard(program))?.optionsInFragment?.(hash) : undefined;
    if (shared?.ok === false) return <BadLinkPage program={program} message={shared.error.message} />;
    if (found && !shared) return returnTo(found);
    if (game && !shared) return (await import("./remote/hosted-game.tsx")).returnToHosted(link, game);

    const goTo = (id: string): void => {
      if (location.href !== from) return;
      route(playAddress(program, { ...query, game: id }) + hash, true);
    };
    const fragment = shared && hash;
    const startAfresh = (): Promise<VNode> =>
      start(programs, { program, query: { ...query, ...shared?.value } }, fragment, goTo);
    return fragment
      ? (await import("./continue-offer.tsx")).offerToContinue(fragment, goTo, startAfresh)
      : startAfresh();
  }

  // The last screen stays until the next is ready, so that changing an option does not flash.
  return useLoaded(open, game ?? playAddress(program, query)) ?? null;
}

async function returnTo(found: Result<SavedGame>): Promise<VNode> {
  if (!found.ok) return <ProblemPage title="This save cannot be opened" message={found.error.message} />;

  return (
    <LocalGame key={found.value.id} game={found.value} board={await loadBoard(found.value.session.program)} />
  );
}

async function start(
  programs: Registry,
  link: PlayPageProps,
  fragment: string | undefined,
  onStarted: (id: string) => void,
): Promise<VNode> {
  const { query } = link;
  const id = newGameId();
  const [program, board] = await Promise.all([programs.find(link.program)?.load(), loadBoard(link.program)]);

  const options = program && optionsFromText(optionsJsonSchema(program), query);
  const started = program && startSession(program, { seed: query.seed, options });
  if (started && !started.ok) return <BadLinkPage program={link.program} message={started.error.message} />;

  // Two seats need a server, as does a program that is not in this page. Only then is the client loaded.
  if (!started || started.value.seats > 1) {
    return (await import("./remote/hosted-game.tsx")).startHosted({ ...link, options }, id, onStarted);
  }

  const game = await openGame(programs, id, started.value, { fragment, isDisposable: !fragment });
  onStarted(id);
  return <LocalGame key={id} game={game} board={board} />;
}
