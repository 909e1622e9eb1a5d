import { type MarkedText as Marked, marked, type Part, type UpdateEvent } from "@parlor/core/engine";
import type { RpsView } from "@parlor/core/programs/rps";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";
import { Icon } from "../../ui/icon.tsx";
import { MarkedText, Name } from "../../ui/marked-text.tsx";
import { Hand } from "./hand.tsx";

type Round = RpsView["last"];

/** The two players, their score, and their hands once both are in. */
export function MatchView({ game }: { game: Game<RpsView> }): VNode {
  const { score, draws, bestOf, matches } = game.view;
  const reveal = revealOnShow(game);
  const round = reveal ? game.view.last : null;
  const [headline, detail] = caption(game, round);

  return (
    <div class="stack tight">
      {/* A new key for each reveal plays its animation again. */}
      <div key={reveal?.turn} class="arena">
        <Side game={game} player={0} round={round} />
        <div class="tally">
          <p class="tally-score" role="img" aria-label={`Score: ${score[0]} to ${score[1]}`}>
            {score[0]}–{score[1]}
          </p>
          {bestOf > 1 && <p class="hint">Best of {bestOf}</p>}
          {matches.some((won) => won > 0) && <p class="hint">Matches: {matches.join("–")}</p>}
          {draws > 0 && <p class="hint">{counted(draws, "draw")}</p>}
        </div>
        <Side game={game} player={1} round={round} />
      </div>
      <p class="arena-caption">
        <strong>
          <MarkedText of={marked(...headline)} />
        </strong>
        <span class="hint">
          {detail.map((text) => (
            <>
              {" "}
              <MarkedText of={text} />
            </>
          ))}
        </span>
      </p>
    </div>
  );
}

function Side({ game, player, round }: { game: Game<RpsView>; player: 0 | 1; round: Round }): VNode {
  const { names, ready, opponent } = game.view;
  const isYou = opponent === "remote" && player === game.seat;
  const isReady = ready[player] && !game.outcome;
  const state = round?.moves[player] ?? (isReady ? "ready" : "not ready");

  return (
    <div class={round?.winner === player ? "side winner" : "side"}>
      <h2>
        <Name>{names[player]}</Name>
        {isYou && <span class="hint"> (you)</span>}
      </h2>
      <div class="played-hand" role="img" aria-label={state}>
        {round ? <Hand move={round.moves[player]} /> : isReady ? <Icon name="check" /> : "?"}
      </div>
    </div>
  );
}

/** The latest revealed round. It stays on screen until this player acts, even if a remote opponent acts first. */
function revealOnShow({ events, seat, view }: Game<RpsView>): UpdateEvent | undefined {
  const isOwnAct = ({ type, player }: UpdateEvent): boolean =>
    (type === "moved" || type === "agreed") && (view.opponent !== "remote" || player === seat);

  const latest = events.findLast((event) => event.type === "revealed" || isOwnAct(event));
  return latest?.type === "revealed" ? latest : undefined;
}

function caption(
  { view, outcome, events, prompt, seat }: Game<RpsView>,
  round: Round,
): [headline: Part[], detail: Marked[]] {
  const { names, matchWinner, opponent, ready } = view;
  if (outcome)
    return [["Game over"], events.slice(-2).filter(({ type }) => type === "habit_found" || type === "ended")];
  if (round?.winner === null) return [[round.reason], [marked(`Both played ${round.moves[0]}`)]];
  if (round)
    return [
      [{ name: names[round.winner] }, matchWinner === null ? " wins" : " wins the match"],
      [marked(round.reason)],
    ];
  if (opponent === "local" && ready[0])
    return [[`Over to ${names[1]}`], [marked(`${names[0]}'s move is hidden`)]];
  const latest = events.at(-1);
  if (!prompt && latest?.type === "agreed")
    return [
      ["Play again?"],
      [marked("Waiting for ", { name: names[seat === 0 ? 1 : 0] }, " to say yes too")],
    ];
  return [["Paper, rock, scissors…"], [marked("Moves stay hidden until both are in")]];
}
